//! Writes updates as the events of output items.

use serde_json::{Value, json};

use super::draft::{Draft, Piece};
use crate::inference::deltas::Delta;
use crate::inference::responses::parts::{Part, PartKind, Update};
use crate::model::Node;
use crate::serving::identity::Ids;
use crate::serving::spec_form::{keep_signature, spec_form};
use crate::types::OutputItem;

/// How a list of parts is written.
struct ListForm {
    key: &'static str,
    index_key: &'static str,
    /// The start of the type of the events that add and finish a part.
    event: &'static str,
}

const SUMMARY: ListForm =
    ListForm { key: "summary", index_key: "summary_index", event: "response.reasoning_summary_part" };
const CONTENT: ListForm =
    ListForm { key: "content", index_key: "content_index", event: "response.content_part" };

/// How a kind of part is written.
struct PartForm {
    list: ListForm,
    tag: &'static str,
    text_key: &'static str,
    /// The start of the type of the events that carry its text.
    event: &'static str,
}

impl PartForm {
    fn of(kind: PartKind) -> Self {
        let (list, tag, text_key, event) = match kind {
            PartKind::Text => (CONTENT, "output_text", "text", "response.output_text"),
            PartKind::Refusal => (CONTENT, "refusal", "refusal", "response.refusal"),
            PartKind::Reasoning => (CONTENT, "reasoning_text", "text", "response.reasoning_text"),
            PartKind::Summary => (SUMMARY, "summary_text", "text", "response.reasoning_summary_text"),
        };
        Self { list, tag, text_key, event }
    }

    fn empty_part(&self) -> Value {
        let mut part = json!({"type": self.tag, (self.text_key): ""});
        if self.tag == "output_text" {
            part["annotations"] = json!([]);
            part["logprobs"] = json!([]);
        }
        part
    }
}

/// The items of a streamed response, by index.
#[derive(Default)]
pub struct Items {
    items: Vec<Item>,
    ids: Ids,
}

impl Items {
    pub fn write(&mut self, index: usize, update: Update, events: &mut Vec<Draft>) {
        if let Update::ItemStart(item, id) = update {
            self.items.push(Item::new(item, id, index, &mut self.ids));
        }
        let Some(item) = self.items.get_mut(index).filter(|it| !it.has_ended) else { return };
        match update {
            Update::ItemStart(so_far, _) => events.push(item.added(so_far)),
            Update::PartStart(Part { kind, index }) => {
                let form = PartForm::of(kind);
                let fields = json!({(form.list.index_key): index, "part": form.empty_part()});
                events.push(item.event(form.list.event, "added", fields));
            }
            Update::Text(Part { kind, index }, text) => {
                let form = PartForm::of(kind);
                let mut piece = item.piece(form.event, text);
                let place = if kind == PartKind::Summary {
                    &mut piece.summary_index
                } else {
                    &mut piece.content_index
                };
                *place = Some(index);
                events.push(Draft::Piece(piece));
            }
            Update::Call(Delta::Arguments(_, text)) => events.push(item.arguments_delta(text)),
            // The item itself says the rest, at its start and its end.
            Update::Call(_) => {}
            Update::ItemEnd(whole, status) => item.end(whole, status.as_str(), events),
        }
    }

    pub fn id(&self, index: usize) -> &str {
        self.items.get(index).map_or("", |it| &it.id)
    }

    /// The `output` of a response with these items and this status.
    pub fn wholes(&self, output: &[OutputItem], status: &str) -> Value {
        self.items.iter().zip(output).map(|(item, whole)| item.whole(whole, status)).collect()
    }
}

pub struct Item {
    id: String,
    index: usize,
    call_id: Option<String>,
    has_ended: bool,
}

impl Item {
    /// `known_as` is the id for an item that has none of its own.
    pub fn new(item: &OutputItem, known_as: Option<&str>, index: usize, ids: &mut Ids) -> Self {
        let prefix = match item {
            OutputItem::Message(_) => "msg_",
            OutputItem::Reasoning(_) => "rs_",
            OutputItem::FunctionCall(_) => "fc_",
            _ => "item_",
        };
        let given = |key| item.view().get(key).text();
        let is_call = matches!(item, OutputItem::FunctionCall(_));
        let call_id = is_call.then(|| ids.unique(given("call_id").or(given("id")), "call_"));
        Self { id: ids.unique(given("id").or(known_as), prefix), index, call_id, has_ended: false }
    }

    /// The item as it stands in a response with this status.
    pub fn whole(&self, item: &OutputItem, response_status: &str) -> Value {
        let mut json = spec_form(item);
        json["id"] = self.id.as_str().into();
        if json["status"] == "" {
            let is_usual = ["completed", "in_progress"].contains(&response_status);
            json["status"] = if is_usual { response_status } else { "incomplete" }.into();
        }
        if let Some(call_id) = &self.call_id {
            json["call_id"] = call_id.as_str().into();
            keep_signature(item.view(), &mut json);
            // Arguments that the token limit cut off must not pass for none.
            let is_whole = response_status == "completed" && json["status"] != "incomplete";
            if is_whole && json["arguments"] == "" {
                json["arguments"] = "{}".into();
            }
        }
        json
    }

    /// Announces the item, without what later events bring.
    fn added(&self, item: &OutputItem) -> Draft {
        let mut json = self.whole(item, "in_progress");
        let emptied = match item {
            OutputItem::Message(_) => json!({"content": [], "status": "in_progress"}),
            OutputItem::Reasoning(_) => json!({"content": [], "summary": []}),
            OutputItem::FunctionCall(_) => json!({"arguments": "", "status": "in_progress"}),
            OutputItem::CustomToolCall(_) => json!({"input": ""}),
            _ => json!({}),
        };
        for (key, value) in emptied.as_object().into_iter().flatten() {
            json[key] = value.clone();
        }
        Draft::Tree(json!({"type": "response.output_item.added", "output_index": self.index, "item": json}))
    }

    /// All that is left to send, up to `response.output_item.done`.
    fn end(&mut self, item: &OutputItem, response_status: &str, events: &mut Vec<Draft>) {
        self.has_ended = true;
        let whole = self.whole(item, response_status);
        for kind in [PartKind::Summary, PartKind::Reasoning, PartKind::Text, PartKind::Refusal] {
            let PartForm { list, tag, text_key, event } = PartForm::of(kind);
            let parts = whole[list.key].as_array().into_iter().flatten().enumerate();
            for (index, part) in parts.filter(|(_, part)| part["type"] == tag) {
                events.push(self.event(
                    event,
                    "done",
                    json!({(list.index_key): index, (text_key): part[text_key]}),
                ));
                events.push(self.event(list.event, "done", json!({(list.index_key): index, "part": part})));
            }
        }
        if self.call_id.is_some() {
            let had_none = item.view().get("arguments").text().is_none_or(str::is_empty);
            if had_none && whole["arguments"] == "{}" {
                events.push(self.arguments_delta("{}"));
            }
            let call = json!({"name": whole["name"], "arguments": whole["arguments"]});
            events.push(self.event("response.function_call_arguments", "done", call));
        }
        let done = json!({"type": "response.output_item.done", "output_index": self.index, "item": whole});
        events.push(Draft::Tree(done));
    }

    fn arguments_delta(&self, delta: &str) -> Draft {
        Draft::Piece(self.piece("response.function_call_arguments", delta))
    }

    fn piece(&self, subject: &str, delta: &str) -> Box<Piece> {
        Box::new(Piece {
            delta: delta.to_owned(),
            r#type: [subject, ".delta"].concat(),
            item_id: self.id.clone(),
            output_index: self.index,
            logprobs: empty_logprobs(subject),
            ..Piece::default()
        })
    }

    fn event(&self, subject: &str, stage: &str, mut fields: Value) -> Draft {
        fields["type"] = format!("{subject}.{stage}").into();
        fields["item_id"] = self.id.as_str().into();
        fields["output_index"] = self.index.into();
        if let Some(logprobs) = empty_logprobs(subject) {
            fields["logprobs"] = logprobs;
        }
        Draft::Tree(fields)
    }
}

/// The events of a text must have them.
fn empty_logprobs(subject: &str) -> Option<Value> {
    (subject == "response.output_text").then(|| json!([]))
}
