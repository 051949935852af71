// Frozen at the last release by tests/promise/freeze. Never edit it.
#[path = "examples/code_completion.rs"] mod code_completion;
#[path = "examples/config_file.rs"] mod config_file;
#[path = "examples/fallback.rs"] mod fallback;
#[path = "examples/hello.rs"] mod hello;
#[path = "examples/semantic_search.rs"] mod semantic_search;
#[path = "examples/streaming.rs"] mod streaming;
#[path = "examples/structured_output.rs"] mod structured_output;
#[path = "examples/tools.rs"] mod tools;
#[path = "examples/tour.rs"] mod tour;
