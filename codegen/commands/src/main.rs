//! `cargo codegen`.

/// With the system's allocator, a third of a run goes to allocating.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    openai_dialects_commands::main()
}
