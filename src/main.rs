//! The `hanoi` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    hanoi::main()
}

/// In a page, the loader calls the exports of `shell::web`; naming the library links them in.
#[cfg(target_arch = "wasm32")]
fn main() {
    use hanoi as _;
}
