//! A small MCP server on standard input and output.

use openai_dialects::BoxError;
use rmcp::handler::server::wrapper::Parameters;
use rmcp::{ServerHandler, ServiceExt, tool, tool_handler, tool_router};

#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Count {
    word: String,
    letter: char,
}

#[derive(Clone)]
struct Letters;

#[tool_router]
impl Letters {
    #[tool(description = "Counts how often a letter occurs in a word.")]
    fn count_letters(&self, Parameters(Count { word, letter }): Parameters<Count>) -> String {
        word.matches(letter).count().to_string()
    }
}

#[tool_handler(router = Self::tool_router())]
impl ServerHandler for Letters {}

pub async fn serve() -> Result<(), BoxError> {
    Letters.serve(rmcp::transport::stdio()).await?.waiting().await?;
    Ok(())
}
