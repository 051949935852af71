//! Reads Live's events, whether they came over a socket or a WebRTC data channel.

use super::event_audio::decoded;
use crate::error::Result;
use crate::types::{LiveForkServerEvent, LiveServerEvent, LiveSidebandServerEvent};

macro_rules! accessors {
    ($($event:ty),*) => {$(
        impl $event {
            /// The piece of the transcript of the model's speech that it adds, or an empty string.
            pub fn text(&self) -> &str {
                match self {
                    Self::SessionOutputTranscriptDelta(it) => &it.delta,
                    _ => "",
                }
            }

            /// The piece of the model's speech that it adds, or none. It is in the session's format, but on a side
            /// channel always mono 16-bit little-endian PCM at 24 kHz.
            pub fn audio(&self) -> Result<Vec<u8>> {
                match self {
                    Self::SessionOutputAudioDelta(it) => decoded(&it.delta),
                    _ => Ok(Vec::new()),
                }
            }
        }
    )*};
}

accessors!(LiveServerEvent, LiveSidebandServerEvent, LiveForkServerEvent);
