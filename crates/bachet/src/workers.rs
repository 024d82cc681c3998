//! The threads of one budget.
//!
//! A solver keeps none, so a process may fork between two questions and go on with the same solver.

use rayon_core::{ThreadPool, ThreadPoolBuilder};

pub(crate) struct Workers {
    threads: usize,
    pool: Option<ThreadPool>,
}

impl Workers {
    pub(crate) fn new(threads: usize) -> Self {
        Self { threads, pool: None }
    }

    /// The pool, which starts at the first call. With one thread, or if none can be started, there is no pool.
    pub(crate) fn pool(&mut self) -> Option<&ThreadPool> {
        if self.threads > 1 && self.pool.is_none() {
            self.pool = ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        }
        self.pool.as_ref()
    }
}
