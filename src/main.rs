//! The `hanoi` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    // With no desktop session, Mesa's device chooser has nothing to ask, and prints an error about that.
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        #[allow(unsafe_code)]
        // SAFETY: no other thread has been started.
        unsafe {
            std::env::set_var("NODEVICE_SELECT", "1")
        };
    }
    hanoi::main()
}

/// In a page, the loader calls the exports of `shell::web`; naming the library links them in.
#[cfg(target_arch = "wasm32")]
fn main() {
    use hanoi as _;
}
