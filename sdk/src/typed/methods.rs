//! The methods that `chat()`, `responses()` and `responses_beta()` have alike.

/// Writes them for an API, given its request, reply and operation. The last names a trait of `serves` too.
macro_rules! typed_methods {
    ($api:ident, $request:ty, $reply:ty, $operation:ident) => {
        const _: () = {
            use schemars::JsonSchema;
            use serde::de::DeserializeOwned;

            use crate::call::{Call, Mode};
            use crate::model::Model;
            use crate::serves;
            use crate::typed::{ParseStream, Parsed, ToolLoop, ToolSteps, Tools, Transcript, answer};

            impl<B, M: Mode> $api<B, M> {
                /// Asks for an answer in the shape of `T`, and reads it. It replaces any format that the request has.
                ///
                /// A model that is known to take no schema is asked in JSON mode or by a forced tool call.
                pub fn parse<T>(&self, request: &$request) -> Call<Parsed<T, $reply>, $operation, B, M>
                where
                    T: DeserializeOwned + JsonSchema + 'static,
                    B: serves::$operation,
                {
                    answer::plain::<true, _, _, _, _, _>(&self.0, request)
                }

                /// [`parse`](Self::parse) as a stream, which gives the answer as it grows.
                pub fn parse_stream<T>(
                    &self,
                    request: &$request,
                ) -> Call<ParseStream<T, $request, M>, $operation, B, M>
                where
                    T: DeserializeOwned + JsonSchema + 'static,
                    B: serves::$operation,
                {
                    answer::streamed::<true, _, _, _, _, _>(&self.0, request)
                }

                /// Like [`parse`](Self::parse) for any type, maps included. The server is not asked to enforce the
                /// schema.
                pub fn parse_non_strict<T>(
                    &self,
                    request: &$request,
                ) -> Call<Parsed<T, $reply>, $operation, B, M>
                where
                    T: DeserializeOwned + JsonSchema + 'static,
                    B: serves::$operation,
                {
                    answer::plain::<false, _, _, _, _, _>(&self.0, request)
                }

                /// [`parse_non_strict`](Self::parse_non_strict) as a stream, which gives the answer as it grows.
                pub fn parse_non_strict_stream<T>(
                    &self,
                    request: &$request,
                ) -> Call<ParseStream<T, $request, M>, $operation, B, M>
                where
                    T: DeserializeOwned + JsonSchema + 'static,
                    B: serves::$operation,
                {
                    answer::streamed::<false, _, _, _, _, _>(&self.0, request)
                }

                /// Offers the tools, and runs those that the model calls until it answers.
                pub fn run_tools(
                    &self,
                    request: &$request,
                    tools: &Tools,
                ) -> ToolLoop<$request, B, M, $operation>
                where
                    B: serves::$operation,
                {
                    ToolLoop::new(self.create(&Model::blank()), request, tools)
                }

                /// The same loop, one step at a time and with your decision on each call. It goes on from where the
                /// transcript is.
                pub fn step_tools<'a>(
                    &self,
                    transcript: &'a mut Transcript<$request>,
                    tools: &Tools,
                ) -> ToolSteps<'a, $request, B, M, $operation>
                where
                    B: serves::$operation,
                {
                    ToolSteps::new(self.create(&Model::blank()), transcript, tools)
                }
            }
        };
    };
}

pub(super) use typed_methods;
