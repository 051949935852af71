use openai_dialects_codegen::Generator;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Your own crate would keep a copy of the spec beside its overlay, and name it here.
    println!("cargo:rerun-if-env-changed=OPENAI_SPEC");
    let spec = std::env::var_os("OPENAI_SPEC").ok_or("set OPENAI_SPEC to the pinned spec")?;
    Ok(Generator::new(spec, "acme.yaml").build("acme.rs")?)
}
