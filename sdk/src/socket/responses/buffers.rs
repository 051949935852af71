//! Audio that is sent in pieces before the turn that refers to it.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{ResponsesSocket, turn};
use crate::call::Mode;
use crate::error::{Error, Result};
use crate::generated::responses::{
    ContentBufferAppendEvent, ContentBufferAppendedEvent, ContentBufferAudio, ContentBufferCreateEvent,
    ContentBufferCreatedEvent, ContentBufferDeleteEvent, ContentBufferDeletedEvent, InputAudioEncoding,
};
use crate::model::Model;

/// The most audio that the server takes in one event.
const AUDIO_PIECE: usize = 256 * 1024;

/// Content buffers. A buffer belongs to one lane of one connection. Each method waits for that lane as a turn does, and
/// then for the server's answer.
impl<B, M: Mode> ResponsesSocket<B, M> {
    /// Makes an empty buffer for audio. A user message refers to it with a `ContentBufferReference`, which uses it up.
    pub fn create_buffer(
        &self,
        buffer_id: impl Into<String>,
        format: impl Into<InputAudioEncoding>,
    ) -> M::Output<'static, Result<ContentBufferCreatedEvent>> {
        let mut event = ContentBufferCreateEvent::new(buffer_id, ContentBufferAudio::new(format));
        event.stream_id = self.lane.clone();
        self.command(vec![turn::text_of(&event)])
    }

    /// Adds audio to the end of a buffer, in as many events as it takes.
    ///
    /// After an error the buffer may have some of it, so start again with a new buffer.
    pub fn append_to_buffer(
        &self,
        buffer_id: impl AsRef<str>,
        audio: impl AsRef<[u8]>,
    ) -> M::Output<'static, Result<ContentBufferAppendedEvent>> {
        let event = |piece| {
            let mut event = ContentBufferAppendEvent::new(buffer_id.as_ref(), BASE64_STANDARD.encode(piece));
            event.stream_id = self.lane.clone();
            turn::text_of(&event)
        };
        self.command(audio.as_ref().chunks(AUDIO_PIECE).map(event).collect())
    }

    /// Discards a buffer that no turn has used.
    pub fn delete_buffer(
        &self,
        buffer_id: impl Into<String>,
    ) -> M::Output<'static, Result<ContentBufferDeletedEvent>> {
        let mut event = ContentBufferDeleteEvent::new(buffer_id);
        event.stream_id = self.lane.clone();
        self.command(vec![turn::text_of(&event)])
    }

    /// Sends each event once the one before it is acknowledged, all on one connection. Gives the last acknowledgement.
    fn command<T: Model>(&self, events: Vec<Result<String>>) -> M::Output<'static, Result<T>> {
        let (session, lane) = (self.session.clone(), self.lane.clone());
        M::run(Box::pin(async move {
            let lanes = session.open_lanes().await?;
            let mut last = None;
            for event in events {
                let answer = lanes.command(&lane, event?, session.upgraded.read_timeout()).await;
                last = Some(answer.map_err(|error| session.upgraded.explain(error))?);
            }
            session.read(&last.ok_or_else(|| Error::input("there is no audio to append"))?)
        }))
    }
}
