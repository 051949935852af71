//! The generator with its probe built in. `cargo codegen probe` runs this.

fn main() -> std::process::ExitCode {
    openai_dialects_commands::main()
}
