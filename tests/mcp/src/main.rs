//! Gives a model the tools of an MCP server, through the official `rmcp` crate.
//!
//! With no arguments, a fake model uses the server in `server.rs`. With `BACKEND MODEL PROMPT COMMAND...`, a real model
//! uses the server that the command starts.

mod server;

use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::{
    AnyClient, BoxError, Config, ToolDefinition, ToolResult, ToolStep, Tools, Transcript, chat::ChatRequest,
};
use rmcp::model::{CallToolRequestParams, ContentBlock};
use rmcp::transport::TokioChildProcess;
use rmcp::{Peer, RoleClient, ServiceExt};
use serde_json::{Value, json};
use tokio::process::Command;

async fn tools_of(server: &Peer<RoleClient>) -> Result<Tools, BoxError> {
    let mut tools = Tools::new();
    for tool in server.list_all_tools().await? {
        let mut definition = ToolDefinition::new(tool.name, (*tool.input_schema).clone());
        definition.description = tool.description.map(String::from);
        let server = server.clone();
        tools = tools.with_definition(definition, move |call, arguments| {
            forward(server.clone(), call.name, arguments)
        });
    }
    Ok(tools)
}

async fn forward(server: Peer<RoleClient>, name: String, arguments: Value) -> Result<ToolResult, BoxError> {
    let call = CallToolRequestParams::new(name).with_arguments(serde_json::from_value(arguments)?);
    let reply = server.call_tool(call).await?;
    let mut result = ToolResult::default();
    for block in reply.content {
        match block {
            ContentBlock::Text(block) => result.text += &block.text,
            ContentBlock::Image(image) => {
                result.images.push(format!("data:{};base64,{}", image.mime_type, image.data))
            }
            other => result.text += &serde_json::to_string(&other)?,
        }
    }
    if reply.is_error == Some(true) { Err(result.text.into()) } else { Ok(result) }
}

async fn converse(client: AnyClient, request: ChatRequest, server: Command) -> Result<(), BoxError> {
    let server = ().serve(TokioChildProcess::new(server)?).await?;
    let mut transcript = Transcript::new(request);
    let mut steps =
        client.chat().step_tools(&mut transcript, &tools_of(server.peer()).await?).approve_by_default();
    while let Some(step) = steps.next().await {
        match step? {
            ToolStep::Text(text) => print!("{text}"),
            ToolStep::Result(call, result) => println!("{}({}) = {}", call.name, call.arguments, result.text),
            _ => {}
        }
    }
    println!();
    server.cancel().await?;
    Ok(())
}

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag] if flag == "--serve" => server::serve().await,
        [backend, model, prompt, program, arguments @ ..] => {
            let mut server = Command::new(program);
            server.args(arguments);
            converse(AnyClient::new(Config::new(backend))?, ChatRequest::new(model, prompt), server).await
        }
        [] => {
            let model = FakeServer::start()?;
            model.reply(FakeReply::tool_call_stream(
                "count_letters",
                json!({"word": "strawberry", "letter": "r"}),
            ));
            model.respond_with(|request| {
                FakeReply::chat_stream([format!("It has {}.", request.json()["messages"][2]["content"])])
            });
            let client = Config::new("compatible").into_builder()?.base_url(model.url()).build()?;
            let mut server = Command::new(std::env::current_exe()?);
            server.arg("--serve");
            converse(client, ChatRequest::new("fake", "How many r's are in strawberry?"), server).await
        }
        _ => Err("usage: mcp-example [BACKEND MODEL PROMPT COMMAND...]".into()),
    }
}
