//! The cost of reaching a random move of a 64-disc plan.

use divan::Bencher;
use hanoi::{Pillar, Plan, Variant};

const VARIANTS: [Variant; 7] = [
    Variant::Classic,
    Variant::Doubled,
    Variant::Adjacent,
    Variant::Cyclic,
    Variant::Ordered,
    Variant::Magnetic,
    Variant::Bicolour,
];

fn at_random_moves<T>(bencher: Bencher, variant: Variant, seek: impl Fn(&Plan, u128) -> T) {
    let plan = Plan::tower(variant, 64, Pillar::A, Pillar::C).expect("64 discs fit in every variant");
    let mut random = fastrand::Rng::with_seed(1);
    bencher.with_inputs(|| random.u128(..plan.total())).bench_local_values(|played| seek(&plan, played));
}

#[divan::bench(args = VARIANTS, sample_count = 2000)]
fn position(bencher: Bencher, variant: Variant) {
    at_random_moves(bencher, variant, Plan::position_at);
}

#[divan::bench(args = VARIANTS, sample_count = 2000)]
fn next_move(bencher: Bencher, variant: Variant) {
    at_random_moves(bencher, variant, |plan, played| plan.moves_from(played).next());
}

fn main() {
    divan::main();
}
