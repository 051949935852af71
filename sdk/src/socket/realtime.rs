//! Realtime's sockets, and the calls that open them.

use serde_json::json;

use super::session::{self, Protocol, Socket, SocketSender};
use crate::call::{Async, BoxFuture, Call, Mode, Plan};
use crate::error::Result;
use crate::generated::realtime::RealtimeApi;
use crate::generated::{operations, serves};
use crate::model::Model;
use crate::prepare::Body;
use crate::types::{
    RealtimeClientEvent, RealtimeServerEvent, RealtimeTranslationClientEvent, RealtimeTranslationServerEvent,
};

const REALTIME: Protocol = Protocol {
    requests: &["response.create", "session.close"],
    answers: &["response.created", "session.closed"],
    last_event: None,
};

/// The socket of a conversation, a transcription or a call.
pub type RealtimeSocket<M = Async> = Socket<RealtimeClientEvent, RealtimeServerEvent, M>;

/// The socket of a translation.
pub type TranslationSocket<M = Async> =
    Socket<RealtimeTranslationClientEvent, RealtimeTranslationServerEvent, M>;

fn open<S: Model, R: Model, M: Mode>(plan: Box<Plan>) -> BoxFuture<'static, Result<Socket<S, R, M>>> {
    session::open(plan, &REALTIME)
}

impl<B, M: Mode> RealtimeApi<B, M> {
    /// Opens a conversation with a model, in speech or text.
    pub fn connect(
        &self,
        model: impl AsRef<str>,
    ) -> Call<RealtimeSocket<M>, operations::RealtimeConnect, B, M>
    where
        B: serves::RealtimeConnect,
    {
        self.0.call(&[], Body::none(), open).query("model", model.as_ref())
    }

    /// Opens a session that only transcribes. Its model is named in a `session.update`.
    pub fn connect_transcription(
        &self,
    ) -> Call<RealtimeSocket<M>, operations::RealtimeConnectTranscription, B, M>
    where
        B: serves::RealtimeConnectTranscription,
    {
        self.0.call(&[], Body::none(), open)
    }

    /// Opens a session that translates speech as it comes.
    pub fn connect_translation(
        &self,
        model: impl AsRef<str>,
    ) -> Call<TranslationSocket<M>, operations::RealtimeConnectTranslation, B, M>
    where
        B: serves::RealtimeConnectTranslation,
    {
        self.0.call(&[], Body::none(), open).query("model", model.as_ref())
    }

    /// Joins a WebRTC or SIP call that is under way, to watch and steer it.
    pub fn connect_call(
        &self,
        call_id: impl AsRef<str>,
    ) -> Call<RealtimeSocket<M>, operations::RealtimeConnectCall, B, M>
    where
        B: serves::RealtimeConnectCall,
    {
        self.0.call(&[], Body::none(), open).query("call_id", call_id.as_ref())
    }
}

impl<M: Mode> SocketSender<RealtimeClientEvent, M> {
    /// Adds a user's message to the conversation. The model answers after [`respond`](Self::respond).
    pub fn add_text(&self, text: impl AsRef<str>) -> M::Output<'static, Result<()>> {
        let content = json!([{ "type": "input_text", "text": text.as_ref() }]);
        let item = json!({ "type": "message", "role": "user", "content": content });
        self.send_json(&json!({ "type": "conversation.item.create", "item": item }))
    }

    /// Adds the result of a tool call. Once every call has one, [`respond`](Self::respond).
    pub fn add_tool_result(
        &self,
        call_id: impl AsRef<str>,
        output: impl AsRef<str>,
    ) -> M::Output<'static, Result<()>> {
        let item =
            json!({ "type": "function_call_output", "call_id": call_id.as_ref(), "output": output.as_ref() });
        self.send_json(&json!({ "type": "conversation.item.create", "item": item }))
    }

    /// Appends audio in the session's input format, by default mono 16-bit little-endian PCM at 24 kHz.
    ///
    /// A session that detects turns answers by itself after a silence.
    pub fn append_audio(&self, audio: impl AsRef<[u8]>) -> M::Output<'static, Result<()>> {
        self.append("input_audio_buffer.append", audio.as_ref())
    }

    /// Makes a message of the audio so far, in a session that does not detect turns.
    pub fn commit_audio(&self) -> M::Output<'static, Result<()>> {
        self.send_json(&json!({ "type": "input_audio_buffer.commit" }))
    }

    /// Asks the model for a response.
    pub fn respond(&self) -> M::Output<'static, Result<()>> {
        self.send_json(&json!({ "type": "response.create" }))
    }

    /// Stops the response that is under way. It still ends in a `response.done`.
    pub fn cancel_response(&self) -> M::Output<'static, Result<()>> {
        self.send_json(&json!({ "type": "response.cancel" }))
    }
}

impl<M: Mode> SocketSender<RealtimeTranslationClientEvent, M> {
    /// Appends mono 16-bit little-endian PCM at 24 kHz. Send the silences too.
    pub fn append_audio(&self, audio: impl AsRef<[u8]>) -> M::Output<'static, Result<()>> {
        self.append("session.input_audio_buffer.append", audio.as_ref())
    }

    /// Says that no more audio will come. Read on until `session.closed`, as the rest of the translation comes first.
    pub fn end_audio(&self) -> M::Output<'static, Result<()>> {
        self.send_json(&json!({ "type": "session.close" }))
    }
}
