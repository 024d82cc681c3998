//! The steps of an explanation by a misère quotient.

use bachet::Step;

use super::Teller;
use crate::lang::say;
use crate::view::page::{STRONG, styled};
use crate::view::{brief, game, joined, quotient};

impl Teller<'_> {
    pub(super) fn tell_of_quotient(&mut self, step: &Step) {
        let lang = self.lang;
        let more = |omitted: usize| (omitted > 0).then(|| "…".to_owned());
        match step {
            Step::Quotient { order, losing, omitted, last_heap, period, .. } => {
                self.page.point(&say!(
                    lang,
                    "why-quotient",
                    order = order,
                    losing = losing.len() + omitted
                ));
                self.page.blank();
                self.page.display("", &joined(losing.iter().cloned().chain(more(*omitted)), ", "));
                let table = say!(lang, "why-quotient-table", game = self.position.rules());
                self.page.note(&format!(
                    "{} {table}",
                    quotient::reach(lang, period.as_ref(), last_heap)
                ));
                self.plan = Some(say!(lang, "advice-quotient"));
            }
            Step::Product { after, heaps, omitted, product, lost, .. } => {
                self.page.point(&after.as_ref().map_or_else(
                    || say!(lang, "why-product"),
                    |best| {
                        say!(
                            lang,
                            "why-product-after",
                            action = game::action_and_result(lang, self.position, best)
                        )
                    },
                ));
                self.page.blank();
                for (size, element) in heaps {
                    self.page.display("", &format!("{} → {element}", brief(size)));
                }
                more(*omitted).inspect(|dots| self.page.display("", dots));
                self.page.note(&say!(
                    lang,
                    "why-product-is",
                    product = styled(STRONG, product),
                    losing = lost
                ));
            }
            _ => {}
        }
    }
}
