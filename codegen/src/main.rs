//! `cargo codegen`.

fn main() -> std::process::ExitCode {
    openai_dialects_codegen::cli::main()
}
