//! The ways in which a call's reply is read. The generic part of each is small, since callers compile it again.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Exchange, Plan, wait};
use crate::call::{BoxFuture, Download, EventStream, Mode, Reply, Source};
use crate::error::{Error, Result};
use crate::model::{Demand, Fault, Model, Node, View, read_value};
use crate::read::{Decoder, Event, Setting, decode};
use crate::reply::ReplyInfo;

type Finished<O> = BoxFuture<'static, Result<O>>;
/// Reads one attempt's whole body, and shows what it made of it.
type Read<'a> = &'a mut (dyn Reader + Send);

pub(super) trait Reader {
    fn read(&mut self, exchange: &Exchange, body: &str) -> Result<()>;
    fn view(&self) -> View<'_>;
}

struct Slot<T> {
    value: T,
    read: fn(&mut T, &Exchange, &str) -> Result<()>,
}

impl<T: Node> Reader for Slot<T> {
    fn read(&mut self, exchange: &Exchange, body: &str) -> Result<()> {
        (self.read)(&mut self.value, exchange, body)
    }

    fn view(&self) -> View<'_> {
        self.value.view()
    }
}

fn whole<T: Model>(plan: Box<Plan>, read: fn(&mut T, &Exchange, &str) -> Result<()>) -> Finished<Reply<T>> {
    Box::pin(async move {
        let mut slot = Slot { value: T::blank(), read };
        let info = fetch(plan, &mut slot).await?;
        Ok(Reply { value: slot.value, info })
    })
}

fn fetch(plan: Box<Plan>, reader: Read<'_>) -> BoxFuture<'_, Result<ReplyInfo>> {
    match plan.patience {
        Some(patience) => Box::pin(wait::until_settled(plan, patience, reader)),
        None => Box::pin(fetch_once(plan, reader)),
    }
}

/// Reading is inside the retry loop, since a reply that began well can still break off or hold an error.
pub(super) async fn fetch_once(plan: Box<Plan>, reader: Read<'_>) -> Result<ReplyInfo> {
    let mut exchange = Exchange::new(plan, false)?;
    loop {
        let mut incoming = exchange.open().await?;
        let body = incoming.whole(exchange.limits().reply).await;
        match body.and_then(|body| reader.read(&exchange, &decode::text(&body))) {
            Ok(()) => {
                exchange.request.trace.succeeded(reader.view(), incoming.info.attempts);
                return Ok(incoming.info);
            }
            Err(error) => {
                incoming.close();
                exchange.back_off(exchange.explain(error, Some(&incoming.info))).await?;
            }
        }
    }
}

pub fn json<T: Model>(plan: Box<Plan>) -> Finished<Reply<T>> {
    whole(plan, |value, exchange, body| {
        *value = T::blank();
        read_json(value, exchange, body)
    })
}

fn read_json(node: &mut dyn Node, exchange: &Exchange, body: &str) -> Result<()> {
    let decoder = exchange.decoder();
    let Some(wrapped) = as_text_reply(exchange, body)? else { return decoder.reply(node, body) };
    read_value(node, &wrapped, Demand::Nothing).map_err(|fault| decoder.explain(fault, body))
}

/// The reply as the object that stands for it, if plain text was asked for and came.
fn as_text_reply(exchange: &Exchange, body: &str) -> Result<Option<Value>> {
    let Some(text_reply) = exchange.operation().text_reply.as_ref().filter(|_| exchange.request.wants_text)
    else {
        return Ok(None);
    };
    if body.starts_with('{') && serde_json::from_str::<Value>(body).is_ok() {
        return Ok(Some(exchange.decoder().value(body)?)
            .filter(|it| it.get(text_reply.field).is_none())
            .map(|_| json!({ text_reply.field: body })));
    }
    Ok(Some(json!({ text_reply.field: body })))
}

/// A reply that is folded if it comes as a stream after all.
pub fn folded<E: Event>(plan: Box<Plan>) -> Finished<Reply<E::Whole>> {
    whole(plan, |value, exchange, body| {
        let setting = Setting::of(exchange);
        if !crate::read::frames::is_framed(body, exchange) {
            *value = E::read_whole(&setting, body)?;
            return Ok(());
        }
        let mut fold = E::fold(setting);
        super::source::fold_all(&mut *fold, body, exchange)?;
        *value = fold.into_whole();
        Ok(())
    })
}

pub fn text(plan: Box<Plan>) -> Finished<Reply<String>> {
    whole(plan, |value, exchange, body| {
        check_for_error(&exchange.decoder(), body)?;
        body.clone_into(value);
        Ok(())
    })
}

pub fn empty(plan: Box<Plan>) -> Finished<Reply<()>> {
    let reply = text(plan);
    Box::pin(async move { Ok(Reply { value: (), info: reply.await?.info }) })
}

fn check_for_error(decoder: &Decoder, body: &str) -> Result<()> {
    if body.trim_start().starts_with(['{', '<']) { decoder.value(body).map(drop) } else { Ok(()) }
}

/// A reply as a type of the caller's, with the JSON that it was read from.
struct Custom<T>(Option<T>, Value);

impl<T: DeserializeOwned> Reader for Custom<T> {
    fn read(&mut self, exchange: &Exchange, body: &str) -> Result<()> {
        self.1 = any_json(exchange, body)?;
        self.0 = Some(T::deserialize(&self.1).map_err(|error| misfit::<T>(&error, body))?);
        Ok(())
    }

    fn view(&self) -> View<'_> {
        self.1.view()
    }
}

pub(crate) fn custom<T: DeserializeOwned + Send + 'static>(plan: Box<Plan>) -> Finished<Reply<T>> {
    Box::pin(async move {
        let mut reader = Custom(None, Value::Null);
        let info = fetch(plan, &mut reader).await?;
        Ok(Reply { value: reader.0.expect("a fetch succeeds only once it has read"), info })
    })
}

/// An empty body is null, and plain text is a string.
fn any_json(exchange: &Exchange, body: &str) -> Result<Value> {
    let is_text = exchange.request.wants_text || !body.trim_start().starts_with(['{', '[', '<']);
    match exchange.decoder().value(body) {
        Err(error) if is_text && error.object().is_none() => {
            Ok(Some(body).filter(|it| !it.is_empty()).into())
        }
        read => read,
    }
}

fn misfit<T>(error: &serde_json::Error, body: &str) -> Error {
    Error::unexpected(format!("the reply does not fit `{}`: {error}", std::any::type_name::<T>()))
        .with_body(body)
}

pub fn stream<E: Event, M: Mode>(plan: Box<Plan>) -> Finished<EventStream<E, M>> {
    Box::pin(async move { Ok(EventStream::new(Source::open(plan).await?, |fold, _| fold.take().map(Ok))) })
}

pub(crate) fn custom_stream<E: Event, M: Mode, T: DeserializeOwned + 'static>(
    plan: Box<Plan>,
) -> Finished<EventStream<E, M, T>> {
    Box::pin(async move {
        Ok(EventStream::new(Source::open(plan).await?, |fold, source| {
            // A whole reply can stand for several typed events, but is one piece of JSON.
            std::iter::from_fn(|| fold.take()).last()?;
            let text = source.last_event();
            Some(
                T::deserialize(&mut serde_json::Deserializer::from_str(&text))
                    .map_err(|error| source.explain(misfit::<T>(&error, &text))),
            )
        }))
    })
}

pub fn download<M: Mode>(plan: Box<Plan>) -> Finished<Download<M>> {
    Box::pin(async move {
        open_download(plan).await.map(|(exchange, incoming)| Download::new(exchange, incoming))
    })
}

fn open_download(plan: Box<Plan>) -> BoxFuture<'static, Result<(Exchange, super::Incoming)>> {
    Box::pin(async move {
        let is_generated = plan.operation.method == "POST";
        let mut exchange = Exchange::new(plan, false)?;
        let mut incoming = exchange.open().await?;
        // A stored file can hold anything, but generated media is never JSON or a web page.
        let media_type = incoming
            .info
            .headers
            .get(reqwest::header::CONTENT_TYPE)
            .and_then(|it| it.to_str().ok())
            .unwrap_or_default();
        if is_generated && (media_type.starts_with("application/json") || media_type.starts_with("text/html"))
        {
            let body = incoming
                .whole(exchange.limits().reply)
                .await
                .map_err(|it| exchange.explain(it, Some(&incoming.info)))?;
            let (decoder, text) = (exchange.decoder(), decode::text(&body));
            if text.trim_start().starts_with(['{', '[', '<']) {
                let error = decoder.value(&text).err().unwrap_or_else(|| {
                    decoder.explain(Fault::Shape("it is JSON, not media".to_owned()), &text)
                });
                return Err(exchange.explain(error, Some(&incoming.info)));
            }
            incoming.put_back(body.clone());
        }
        Ok((exchange, incoming))
    })
}
