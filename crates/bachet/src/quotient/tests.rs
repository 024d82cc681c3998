//! The verifier must reject whatever is not the quotient.

use super::*;
use crate::{Budget, Rules};

type Part = fn(&mut Candidate) -> &mut Vec<u16>;

fn computed(game: &str, cap: Label) -> (Quotient, MoveTable) {
    let moves = MoveTable::of(&game.parse::<Rules>().unwrap(), &crate::Budget::new()).unwrap();
    let mut builder = Builder::new(moves.clone(), cap);
    let budget = &mut Budget::new();
    builder.reach(None, budget).unwrap();
    (Quotient::clone(&builder.quotient(budget).unwrap()), moves)
}

fn passes(candidate: &Candidate, moves: &MoveTable, cycle: Option<(usize, usize)>) -> bool {
    verify::is_quotient(candidate, moves, cycle, &mut Meter::new(&mut Budget::new())).unwrap()
}

#[test]
fn a_quotient_with_any_one_entry_changed_is_rejected() {
    let mut random = fastrand::Rng::with_seed(1);
    for (game, cap) in
        [("0.123", OUTCOMES), ("kayles", OUTCOMES), ("0.75", VALUES), ("take:1,3,4", OUTCOMES)]
    {
        let (Quotient { monoid, cycle, .. }, moves) = computed(game, cap);
        assert!(passes(&monoid, &moves, cycle));
        let order = monoid.order() as Element;
        let parts: [(Part, u16); 3] = [
            (|each| &mut each.products, order),
            (|each| &mut each.images, order),
            (|each| &mut each.labels, cap.min(5) + 1),
        ];
        for (part, choices) in parts {
            for at in 0..part(&mut monoid.clone()).len() {
                let mut changed = monoid.clone();
                let entry = &mut part(&mut changed)[at];
                *entry = (*entry + random.u16(1..choices)) % choices;
                assert!(!passes(&changed, &moves, None), "{game} {at}");
            }
        }
    }
}

#[test]
fn a_period_needs_its_whole_window_and_a_quotient_its_own_game() {
    let (Quotient { mut monoid, cycle, .. }, moves) = computed("kayles", OUTCOMES);
    let (start, period) = cycle.unwrap();
    assert!(
        !passes(&monoid, &moves, Some((start - 1, period)))
            && !passes(&monoid, &moves, Some((start, 6)))
    );
    assert!(!passes(&monoid, &computed("0.75", OUTCOMES).1, None));
    monoid.images.pop();
    assert!(passes(&monoid, &moves, None) && !passes(&monoid, &moves, cycle));
}

#[test]
fn a_monoid_that_is_right_for_small_positions_only_is_rejected() {
    // Counting heaps of 1 and of 2 mod 2 gives every position of up to one heap its true outcome.
    let products = (0..16).map(|at| (at / 4) ^ (at % 4)).collect();
    let parity =
        Candidate { cap: OUTCOMES, products, labels: vec![1, 0, 1, 1], images: vec![0, 1, 2] };
    assert!(!passes(&parity, &computed("take:1..2", OUTCOMES).1, None));
}

#[test]
fn a_search_that_goes_on_from_a_false_table_is_right_or_undecided() {
    let rules: Rules = "kayles".parse().unwrap();
    let moves = MoveTable::of(&rules, &Budget::new()).unwrap();
    let built = |last: u64| {
        let mut builder = Builder::new(moves.clone(), OUTCOMES);
        builder.reach(Some(&last.into()), &mut Budget::new()).unwrap();
        builder
    };
    let wanted = built(12).quotient(&mut Budget::new()).unwrap().order();

    let saved = built(5).progress();
    let mut random = fastrand::Rng::with_seed(2);
    let mut refused = 0;
    for _ in 0..300 {
        let mut builder = Builder::restored(moves.clone(), &saved).unwrap();
        let table = &mut builder.sound.candidate;
        let at = random.usize(..table.products.len());
        table.products[at] = random.u16(..table.order() as Element);

        let budget = &mut Budget::new().with_watcher(|_| std::ops::ControlFlow::Break(()));
        match builder.reach(Some(&12.into()), budget).and_then(|()| builder.quotient(budget)) {
            Ok(quotient) => assert_eq!(quotient.order(), wanted),
            Err(error) => {
                assert!(error.is_undecided());
                refused += 1;
            }
        }
    }
    assert!(refused > 0);
}
