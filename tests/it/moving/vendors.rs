//! How each vendor answers, and which rules it applies.
//!
//! In a pattern, `<a9>` is nine random letters or digits, `<x9>` nine hex digits, `<uuid>` a UUID, `<n>` a call's place
//! in its turn, and `<thought>` the reasoning.

use super::chat_rules::*;
use super::fake::Rule;
use super::history::Api;
use super::response_rules::*;

pub struct Vendor {
    pub backend: &'static str,
    pub model: &'static str,
    pub chat: Chat,
    pub responses: Option<Responses>,
}

pub struct Chat {
    pub call_id: &'static str,
    /// The fields of a reply that says nothing.
    pub blank: &'static str,
    pub reasoning: Reasoning,
    pub calls: Calls,
    pub rules: &'static [Rule],
}

#[derive(Clone, Copy)]
pub enum Reasoning {
    Hidden,
    Key(&'static str),
    ThinkingPart,
    /// Signed blocks in `reasoning_details`, beside `reasoning`.
    Details,
    /// A thought signature on the first call.
    Signature,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Calls {
    /// Streamed in fragments, with an `index` only there.
    Plain,
    /// Streamed in fragments, and always with an `index`.
    Indexed,
    /// Streamed whole.
    Whole,
    /// Streamed whole, always with an `index`, and with no `type`.
    Untyped,
}

pub struct Responses {
    pub call_id: &'static str,
    pub call_item_id: Option<&'static str>,
    pub message_id: &'static str,
    /// The forms that its reasoning items take.
    pub reasoning: &'static [&'static str],
    pub rules: &'static [Rule],
}

impl Vendor {
    pub fn serves(&self, api: Api) -> bool {
        api == Api::Chat || self.responses.is_some()
    }

    pub fn rules(&self, api: Api) -> impl Iterator<Item = &Rule> {
        let (common, own) = match api {
            Api::Chat => (&RESULTS_AFTER_CALLS, self.chat.rules),
            Api::Responses => (&PAIRED_OUTPUTS, self.responses.as_ref().map_or(&[][..], |it| it.rules)),
        };
        [common].into_iter().chain(own)
    }
}

const NULL: &str = r#"{"content": null}"#;
const EMPTY: &str = r#"{"content": ""}"#;
const MISSING: &str = "{}";

const OPENAI_CHAT: Chat = Chat {
    call_id: "call_<a24>",
    blank: r#"{"content": null, "refusal": null, "annotations": []}"#,
    reasoning: Reasoning::Hidden,
    calls: Calls::Plain,
    rules: &[SHORT_IDS, TYPED_CALLS, NO_THINKING_PARTS, NO_NULL_TURNS],
};

const OPENAI_RESPONSES: Responses = Responses {
    call_id: "call_<a24>",
    call_item_id: Some("fc_<x50>"),
    message_id: "msg_<x50>",
    reasoning: &[
        r#"{"id": "rs_<x42>0a0a0a0a", "summary": [], "content": [], "encrypted_content": "gAAAAA<a60>OpenAI"}"#,
        r#"{"id": "rs_<x42>0a0a0a0a", "summary": [{"type": "summary_text", "text": "<thought>"}]}"#,
    ],
    rules: &[
        SHORT_CALL_IDS,
        PREFIXED_ITEM_IDS,
        NO_PLAIN_REASONING,
        REASONING_KEYS,
        STORED_REASONING,
        SEALED_BY_OPENAI,
    ],
};

/// Also stands in for the vendors whose Responses no recording shows.
const PLAIN_RESPONSES: Responses = Responses {
    call_id: "call_<x16>",
    call_item_id: Some("fc_<x16>"),
    message_id: "msg_<x16>",
    reasoning: &[
        r#"{"id": "rs_<x16>", "summary": [], "content": [{"type": "reasoning_text", "text": "<thought>"}]}"#,
    ],
    rules: &[],
};

const OLLAMA_RESPONSES: Responses = Responses {
    call_id: "call_<a8>",
    call_item_id: Some("fc_<x6>_0"),
    message_id: "msg_<x6>",
    reasoning: &[r#"{"id": "rs_<x6>", "summary": [{"type": "summary_text", "text": "<thought>"}],
        "encrypted_content": "<thought>"}"#],
    rules: &[NO_EMPTY_CALL_IDS],
};

pub static VENDORS: &[Vendor] = &[
    Vendor { backend: "openai", model: "gpt-5-mini", chat: OPENAI_CHAT, responses: Some(OPENAI_RESPONSES) },
    Vendor { backend: "azure", model: "gpt-5-nano", chat: OPENAI_CHAT, responses: Some(OPENAI_RESPONSES) },
    Vendor {
        backend: "anthropic",
        model: "claude-sonnet-4-6",
        chat: Chat {
            call_id: "toolu_<a24>",
            blank: MISSING,
            reasoning: Reasoning::Hidden,
            calls: Calls::Plain,
            rules: &[WORD_IDS, UNIQUE_IDS],
        },
        responses: None,
    },
    Vendor {
        backend: "gemini",
        model: "gemini-3-flash-preview",
        chat: Chat {
            call_id: "<a8>",
            blank: MISSING,
            reasoning: Reasoning::Signature,
            calls: Calls::Whole,
            rules: &[SIGNED_CALLS, NO_EMPTY_TURNS],
        },
        responses: None,
    },
    Vendor {
        backend: "gemini",
        model: "gemini-2.5-pro",
        chat: Chat {
            call_id: "",
            blank: r#"{"extra_content": {"google": {"thought": true}}}"#,
            reasoning: Reasoning::Hidden,
            calls: Calls::Whole,
            rules: &[NO_EMPTY_TURNS],
        },
        responses: None,
    },
    Vendor {
        backend: "mistral",
        model: "mistral-small-latest",
        chat: Chat {
            call_id: "<a9>",
            blank: r#"{"content": "", "tool_calls": null}"#,
            reasoning: Reasoning::ThinkingPart,
            calls: Calls::Untyped,
            rules: &[
                NINE_CHARACTER_IDS,
                UNIQUE_IDS_IN_A_MESSAGE,
                MISTRAL_KEYS,
                NO_EMPTY_TURNS,
                MISTRAL_ORDER,
            ],
        },
        responses: Some(Responses { call_id: "<a9>", ..PLAIN_RESPONSES }),
    },
    Vendor {
        backend: "deepseek",
        model: "deepseek-v4-flash",
        chat: Chat {
            call_id: "call_0<n>_<a24>",
            blank: EMPTY,
            reasoning: Reasoning::Key("reasoning_content"),
            calls: Calls::Indexed,
            rules: &[UNIQUE_IDS, REASONING_WITH_CALLS, NO_THINKING_PARTS, NO_NULL_TURNS],
        },
        responses: Some(Responses {
            call_id: "call_0<n>_<a24>",
            call_item_id: Some("<uuid>"),
            message_id: "<uuid>",
            reasoning: &[
                r#"{"id": "<uuid>", "status": "completed", "summary": [],
                    "content": [{"type": "reasoning_text", "text": "<thought>"}]}"#,
                r#"{"id": "<uuid>", "status": "completed", "summary": [], "encrypted_content": "<uuid>-0",
                    "content": [{"type": "reasoning_text", "text": "<thought>"}]}"#,
            ],
            rules: &[CALLS_TOGETHER, REASONING_BEFORE_CALLS],
        }),
    },
    Vendor {
        backend: "groq",
        model: "openai/gpt-oss-120b",
        chat: Chat {
            call_id: "fc_<uuid>",
            blank: MISSING,
            reasoning: Reasoning::Key("reasoning"),
            calls: Calls::Whole,
            rules: &[GROQ_KEYS, TYPED_CALLS, NO_THINKING_PARTS],
        },
        responses: Some(PLAIN_RESPONSES),
    },
    Vendor {
        backend: "together",
        model: "deepseek-ai/DeepSeek-V4-Pro",
        chat: Chat {
            call_id: "call_<x24>",
            blank: NULL,
            reasoning: Reasoning::Key("reasoning"),
            calls: Calls::Indexed,
            rules: &[TYPED_CALLS, NO_THINKING_PARTS],
        },
        responses: None,
    },
    Vendor {
        backend: "openrouter",
        model: "anthropic/claude-haiku-4.5",
        chat: Chat {
            call_id: "toolu_bdrk_<a24>",
            blank: r#"{"content": "", "refusal": null}"#,
            reasoning: Reasoning::Details,
            calls: Calls::Indexed,
            rules: &[WORD_IDS, UNIQUE_IDS, WHOLE_REASONING_BLOCKS],
        },
        responses: Some(Responses {
            call_id: "toolu_bdrk_<a24>",
            call_item_id: Some("fc_tmp_<a11>"),
            message_id: "msg_tmp_<a11>",
            reasoning: &[r#"{"id": "rs_tmp_<a11>", "status": "completed", "summary": [],
                "format": "anthropic-claude-v1", "encrypted_content": "<a60>"}"#],
            rules: &[],
        }),
    },
    Vendor {
        backend: "xai",
        model: "grok-4.3",
        chat: Chat {
            call_id: "call-<uuid>-<n>",
            blank: r#"{"content": "", "refusal": null}"#,
            reasoning: Reasoning::Key("reasoning_content"),
            calls: Calls::Whole,
            rules: &[NO_EMPTY_TURNS],
        },
        responses: Some(Responses {
            call_id: "call-<uuid>-<n>",
            call_item_id: Some("fc_<uuid>_0"),
            message_id: "msg_<uuid>",
            reasoning: &[
                r#"{"id": "rs_<uuid>", "status": "completed", "encrypted_content": "<a60>xAI",
                    "summary": [{"type": "summary_text", "text": "<thought>"}]}"#,
                r#"{"id": "rs_<uuid>", "status": "completed",
                    "summary": [{"type": "summary_text", "text": "<thought>"}]}"#,
            ],
            rules: &[SEALED_BY_XAI],
        }),
    },
    Vendor {
        backend: "vllm",
        model: "Qwen/Qwen3-4B",
        chat: Chat {
            call_id: "chatcmpl-tool-<x32>",
            blank: NULL,
            reasoning: Reasoning::Key("reasoning"),
            calls: Calls::Plain,
            rules: &[NO_THINKING_PARTS],
        },
        responses: Some(Responses { rules: &[NOTHING_SEALED], ..PLAIN_RESPONSES }),
    },
    Vendor {
        backend: "llama-cpp",
        model: "qwen3",
        chat: Chat {
            call_id: "<a32>",
            blank: EMPTY,
            reasoning: Reasoning::Key("reasoning_content"),
            calls: Calls::Plain,
            rules: &[JSON_ARGUMENTS, NO_THINKING_PARTS, NO_BARE_TURNS],
        },
        responses: Some(Responses {
            call_id: "fc_<a32>",
            call_item_id: None,
            rules: &[ONLY_PLAIN_REASONING, TYPED_ASSISTANT_MESSAGES],
            ..PLAIN_RESPONSES
        }),
    },
    Vendor {
        backend: "ollama",
        model: "gpt-oss:20b",
        chat: Chat {
            call_id: "call_<a8>",
            blank: EMPTY,
            reasoning: Reasoning::Key("reasoning"),
            calls: Calls::Whole,
            rules: &[JSON_ARGUMENTS, NO_THINKING_PARTS, NO_NULL_TURNS],
        },
        responses: Some(OLLAMA_RESPONSES),
    },
    Vendor {
        backend: "open-webui",
        model: "qwen3:latest",
        chat: Chat {
            call_id: "call_<a8>",
            blank: EMPTY,
            reasoning: Reasoning::Key("reasoning_content"),
            calls: Calls::Whole,
            rules: &[JSON_ARGUMENTS, NO_NULL_TURNS],
        },
        responses: Some(OLLAMA_RESPONSES),
    },
    Vendor {
        backend: "lm-studio",
        model: "openai/gpt-oss-20b",
        chat: Chat {
            call_id: "<x9>",
            blank: EMPTY,
            reasoning: Reasoning::Key("reasoning"),
            calls: Calls::Plain,
            rules: &[],
        },
        responses: Some(PLAIN_RESPONSES),
    },
    // Kimi's ids hold punctuation, and here they start again in each turn.
    Vendor {
        backend: "compatible",
        model: "kimi-k2.5",
        chat: Chat {
            call_id: "functions.look_up:<n>",
            blank: EMPTY,
            reasoning: Reasoning::Key("reasoning_content"),
            calls: Calls::Indexed,
            rules: &[],
        },
        // A gateway's can be too long for OpenAI: earendil-works/pi#1022.
        responses: Some(Responses { call_id: "call_<a24>|<a60>", ..PLAIN_RESPONSES }),
    },
];
