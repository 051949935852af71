//! OpenAI's Python client, through the example `gateway`, on each server.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::servers::{LLAMA_CHAT, LLAMA_KEY, OLLAMA, OPEN_WEBUI, from_run};

fn official_client_is_served(backend: &str, variables: &[(&str, &str)], models: &[&str]) {
    let mut command = Command::new(from_run("LIVE_GATEWAY"));
    command.args([backend, "0"]).env_clear().envs(variables.iter().copied());
    let mut gateway = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(gateway.stdout.take().unwrap()).lines().map_while(Result::ok);
    let url = lines.find_map(|line| line.strip_prefix("Serving at ").map(str::to_owned));

    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/live/official_client.py");
    let mut python = Command::new(from_run("LIVE_PYTHON"));
    let output = url.map(|url| python.env_clear().args([script, &url]).args(models).output());
    gateway.kill().unwrap();
    gateway.wait().unwrap();

    let output = output.expect("the gateway did not start").unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "needs tests/live/run"]
fn over_ollama() {
    official_client_is_served("ollama", &[("OLLAMA_BASE_URL", OLLAMA)], &["smollm2", "smollm2-tools"]);
}

#[test]
#[ignore = "needs tests/live/run"]
fn over_llama_server() {
    let variables = [("LLAMA_CPP_BASE_URL", LLAMA_CHAT), ("LLAMA_API_KEY", LLAMA_KEY)];
    official_client_is_served("llama.cpp", &variables, &["smol"]);
}

#[test]
#[ignore = "needs tests/live/run"]
fn over_open_webui() {
    let key = from_run("OPEN_WEBUI_API_KEY");
    let variables = [("OPEN_WEBUI_BASE_URL", OPEN_WEBUI), ("OPEN_WEBUI_API_KEY", &key)];
    official_client_is_served("open-webui", &variables, &["smollm2:latest", "smollm2-tools:latest"]);
}
