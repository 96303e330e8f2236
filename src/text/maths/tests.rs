use super::reading::{in_one_line, is_speakable};
use super::*;

fn set(source: &str) -> Maths {
    Maths::displayed(source).unwrap_or_else(|error| panic!("{source}: {error}"))
}

fn drawn(source: &str) -> String {
    Vec::from_iter(set(source).pieces.iter().filter_map(Piece::text)).join(" ")
}

#[test]
fn tex_is_drawn_and_read() {
    for (source, signs, line) in [
        (r"\sqrt[3]{8}", "3 √ 8", "³√8"),
        (r"a &= b", "a = b", "a = b"),
        (r"x \mod 3", "x m o d 3", "x mod 3"),
        (r"x \equiv 1 \pmod 3", "x ≡ 1 ( m o d 3 )", "x ≡ 1 (mod 3)"),
        (r"\binom{n}{2}", "( n 2 )", "C(n, 2)"),
        (r"\boxed{7}", "7", "7"),
        (r"n \in \mathbb{N}", "n ∈ N", "n ∈ ℕ"),
        (r"\underbrace{3 + 1}_{4}", "3 + 1 4", "3 + 1 (4)"),
        (r"\begin{cases} 1 & n = 1 \\ 3 & n = 2 \end{cases}", "{ 1 n = 1 3 n = 2", "1, n = 1; 3, n = 2"),
        (r"\frac{1}{2}n", "1 2 n", "(1/2)n"),
        ("18,433.5, 2^-1", "18,433.5 , 2 − 1", "18,433.5, 2⁻¹"),
    ] {
        assert_eq!([drawn(source), in_one_line(&set(source).reading)], [signs, line]);
        assert!(is_speakable(&set(source).reading), "{source}");
    }
    assert_eq!(in_one_line(&set(r"n \neq 0").reading), "n ≠ 0");
    assert!(!is_speakable(&set(r"\begin{pmatrix} 1 & 2 \end{pmatrix}").reading));
}

#[test]
fn what_people_type_is_what_it_seems() {
    for (typed, tex) in [
        ("2^64 - 1", "2^{64} - 1"),
        ("2⁶⁴ − 1", "2^{64} - 1"),
        ("2ⁿ⁺¹", "2^{n+1}"),
        ("2*3*4", r"2 \cdot 3 \cdot 4"),
        ("2·3", r"2 \cdot 3"),
        ("1,048,575", "1{,}048{,}575"),
        ("50% + 1", r"50\% + 1"),
        (" x^2 ", "x^2"),
    ] {
        assert_eq!((drawn(typed), set(typed).width), (drawn(tex), set(tex).width), "{typed}");
    }
}

#[test]
fn a_discs_colour_changes_nothing_else() {
    let coloured = set("{disc 3|n + 1} = 2");
    let tones = Vec::from_iter(coloured.pieces.iter().map(|piece| piece.tone));
    assert_eq!(tones, [Tone::Disc(3), Tone::Disc(3), Tone::Disc(3), Tone::Usual, Tone::Usual]);
    assert_eq!(coloured.width, set("n + 1 = 2").width);
}

#[test]
fn a_term_is_found_whole() {
    let line = set(r"H(n) + 1 = 2\,(H(n-1) + 1) + 15");
    let count = |term| line.places_of(&set(term)).len();
    assert_eq!(["H(n-1) + 1", "1", "15", "5", "H(n+1)", ""].map(count), [1, 3, 1, 0, 0, 0]);
}

#[test]
fn every_sign_of_school_mathematics_has_its_own_glyph() {
    let signs = r"\times \cdot \div \pm \le \ge \ne \approx \equiv \sim \to \leftarrow \leftrightarrow \Rightarrow \implies \iff
        \in \notin \subset \cup \cap \forall \exists \infty \sum \prod \int \ldots \cdots \lfloor \rfloor \lceil \rceil \alpha
        \beta \gamma \delta \epsilon \theta \lambda \mu \pi \sigma \phi \omega \Delta \Theta \Sigma \Omega \mathcal{O}
        \mathbb{R} \mathbf{v} \therefore \square \left(\frac{\frac12}{\frac34}\right) \vec{x} \emptyset \lesssim";
    assert_eq!(set(signs).characters(), "");
    assert_eq!(set(r"\text{ходов}").characters(), "ходов");
}

#[test]
fn too_much_is_refused() {
    assert!(Maths::inline(&"x".repeat(MAX_PIECES)).is_ok());
    let bomb = r"\def\a{xxxxxxxxx}\def\b{\a\a\a\a\a\a\a\a\a}\b\b\b\b\b\b\b\b\b";
    for source in [&"x".repeat(MAX_PIECES + 1), bomb, r"\def\a{\a\a}\a", &("{".repeat(199) + &"}".repeat(199))] {
        assert!(Maths::inline(source).is_err(), "{source}");
    }
}
