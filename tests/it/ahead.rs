//! What the official client has ahead of the spec. `tests/official/run` compares each operation with that client.

use openai_dialects::testing::FakeReply;
use openai_dialects::types::*;
use openai_dialects::{Dialect, ErrorKind, operations};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::*;

fn turn_event(kind: &str) -> Value {
    json!({"type": kind, "event_id": kind, "session_id": "s1", "turn_id": "t1", "delta": "Hi"})
}

#[tokio::test]
async fn an_operation_that_only_streams_has_one_method_and_no_switch() {
    let (server, client) = openai();
    server.reply(FakeReply::events(
        ["agent.session.turn.output_text.delta", "agent.session.idle"].map(turn_event),
    ));
    let mut events = client.agents().sessions().events("s1").stream().await.unwrap();
    let first = events.next().await.unwrap().unwrap();
    assert!(matches!(first, AgentSessionEvent::TurnOutputTextDelta(it) if it.delta == "Hi"));
    assert!(matches!(events.finish().await.unwrap().into_inner(), AgentSessionEvent::Idle(_)));
    assert_eq!(paths(&server), ["/v1/agents/sessions/s1/events"]);
    assert_eq!(sent(&server).header("openai-beta"), Some("agents=v1"));
}

#[tokio::test]
async fn a_sessions_stream_that_stops_in_a_turn_is_cut() {
    let (server, client) = openai();
    server.reply(FakeReply::events([turn_event("agent.session.turn.output_text.delta")]));
    let events = client.agents().sessions().stream(&AgentSessionRequest::new().input("Hi")).await.unwrap();
    assert_eq!(events.finish().await.unwrap_err().kind(), ErrorKind::Truncated);
}

#[tokio::test]
async fn a_sessions_stream_is_whole_only_if_the_agent_has_stopped_since_it_last_worked() {
    let cases = [
        (["idle", "turn.created", "turn.output_text.delta"], Some(ErrorKind::Truncated)),
        (["requires_action", "in_progress", "turn.output_text.delta"], Some(ErrorKind::Truncated)),
        (["requires_action", "in_progress", "idle"], None),
        (["turn.created", "idle", "environment.reset"], None),
    ];
    for (kinds, wanted) in cases {
        let (server, client) = openai();
        server.reply(FakeReply::events(kinds.map(|it| turn_event(&format!("agent.session.{it}")))));
        let events = client.agents().sessions().events("s1").stream().await.unwrap();
        assert_eq!(events.finish().await.err().map(|it| it.kind()), wanted, "{kinds:?}");
    }
}

#[tokio::test]
async fn a_list_with_tokens_is_walked_past_an_empty_page() {
    let (server, client) = openai();
    server.reply(FakeReply::json(json!({"data": [{"id": "a"}], "has_more": true, "next": "p 2"})));
    server.reply(FakeReply::json(json!({"data": [], "has_more": true, "next": "p3"})));
    server.reply(FakeReply::json(json!({"data": [{"id": "b"}], "has_more": false})));
    let (mut stores, mut ids) = (client.agents().memory_stores().list().items(), Vec::new());
    while let Some(store) = stores.next().await {
        ids.push(store.unwrap().id);
    }
    assert_eq!(ids, ["a", "b"]);
    assert_eq!(paths(&server)[2], "/v1/agents/memory_stores?page=p3");
}

#[test]
fn debug_hides_the_new_secrets() {
    fn shown<T: DeserializeOwned + std::fmt::Debug>(value: Value) -> String {
        format!("{:?}", serde_json::from_value::<T>(value).unwrap())
    }
    let env = json!({"env": {"DB": "hunter2"}});
    let texts = [
        shown::<InputVaultVariable>(json!({"secret_name": "DB", "secret_value": "hunter2"})),
        shown::<VaultVariableRotation>(json!({"secret_value": "hunter2"})),
        shown::<InputVaultBearer>(json!({"token": "hunter2"})),
        shown::<InputVaultOauth>(json!({"access_token": "hunter2", "refresh": {"refresh_token": "hunter2"}})),
        shown::<InputVaultClientSecretPost>(json!({"client_secret": "hunter2"})),
        shown::<AgentSignInValue>(json!({"field_id": "email", "value": "hunter2"})),
        shown::<AgentSetupCommand>(json!({"command": "login hunter2"})),
        shown::<InputAgentInlineFile>(json!({"path": "/.env", "data": "hunter2"})),
        shown::<InputVaultCredentialAuth>(json!({"type": "a_later_kind", "secret_value": "hunter2"})),
        shown::<InputAgentHostedEnvironment>(env.clone()),
        shown::<AgentEnvironmentTemplateRequest>(env.clone()),
        shown::<InputAgentMcpTransportStdio>(env),
        shown::<InputAgentMcpTransportHttp>(json!({"authorization": "hunter2", "headers": {"a": "hunter2"}})),
        shown::<LiveMcpTool>(json!({"authorization": "hunter2", "headers": {"a": "hunter2"}})),
        shown::<WebhookEndpointWithSecret>(json!({"id": "w1", "signing_secret": "hunter2"})),
    ];
    for text in texts {
        assert!(!text.contains("hunter2"), "{text}");
    }
}

#[test]
fn no_other_backend_claims_what_only_openai_runs() {
    for dialect in Dialect::all() {
        let served = [
            dialect.serves(operations::AgentsCreate),
            dialect.serves(operations::VaultsCreate),
            dialect.serves(operations::LiveSessionsCreate),
            dialect.serves(operations::DecisionsCreate),
            dialect.serves(operations::SafetyAlertsRetrieve),
            dialect.serves(operations::WebhookEndpointsCreate),
            dialect.serves(operations::AudioVoicesCreateFromPrompt),
            dialect.serves(operations::AudioVoicesDelete),
        ];
        assert_eq!(served, [dialect.name() == "openai"; 8], "{}", dialect.name());
    }
}

#[tokio::test]
async fn only_openai_says_that_it_has_ended_videos() {
    for (name, is_ended) in [("openai", true), ("compatible", false)] {
        let (server, client) = backend(name);
        server.reply(FakeReply::error(404, "Not found"));
        let error = client.videos().retrieve("v1").await.unwrap_err();
        assert_eq!(error.hint().is_some_and(|it| it.contains("24 September 2026")), is_ended, "{name}");
    }
    let (server, client) = openai();
    server.reply(FakeReply::error(404, "Not found"));
    assert!(!client.files().retrieve("f1").await.unwrap_err().to_string().contains("ended"));
}

#[tokio::test]
async fn an_edit_that_continues_a_stored_one_sends_no_images() {
    let (server, client) = openai();
    server.reply(FakeReply::json(json!({"data": []})));
    let request = json!({"images": [], "prompt": "Bluer", "previous_request_id": "req_1"});
    client.images().edit_json(&serde_json::from_value(request).unwrap()).await.unwrap();
    assert_eq!(sent(&server).json(), json!({"prompt": "Bluer", "previous_request_id": "req_1"}));
}

#[test]
fn few_names_of_types_are_long() {
    let types = include_str!("../../openapi/surface.txt").lines().filter_map(|it| it.strip_prefix("type "));
    let names = Vec::from_iter(types.filter_map(|it| it.split('\t').next()?.rsplit("::").next()));
    let long = Vec::from_iter(names.iter().filter(|it| it.len() > 40));
    assert!(names.len() > 3000 && long.len() * 100 <= names.len() * 3, "{long:?}");
}

#[tokio::test]
async fn a_refused_key_is_not_put_down_to_an_ended_api() {
    let (server, client) = openai();
    server.reply(FakeReply::error(401, "Incorrect API key provided"));
    let error = client.videos().retrieve("v").await.unwrap_err();
    assert!(error.hint().is_some_and(|it| !it.contains("ended")), "{error}");
}
