//! Adapters between a [`Transport`] and a tower service.

use std::fmt;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll};

use tokio::sync::Mutex;
use tower_service::Service;

use super::{Body, Request, Response, Sending, Transport, TransportError};
use crate::error::BoxError;

/// A tower service as a [`Transport`].
///
/// The service need not be `Clone`. Calls take turns until it is ready for each, and then run side by side.
pub struct Tower<S>(Mutex<S>);

impl<S> Tower<S> {
    /// Wraps a service that takes a [`Request`] and gives an `http::Response` with any body.
    pub fn new(service: S) -> Self {
        Self(Mutex::new(service))
    }
}

impl<S, B> Transport for Tower<S>
where
    S: Service<Request, Response = http::Response<B>, Error: Into<BoxError>, Future: Send> + Send + 'static,
    B: http_body::Body<Error: Into<BoxError>> + Send + 'static,
{
    fn send(&self, request: Request) -> Sending<'_> {
        Box::pin(async move {
            let mut service = self.0.lock().await;
            poll_fn(|context| service.poll_ready(context)).await.map_err(TransportError::not_sent)?;
            let sending = service.call(request);
            drop(service);
            let response = sending.await.map_err(Into::<BoxError>::into)?;
            Ok(response.map(Body::from_http))
        })
    }
}

impl<S> fmt::Debug for Tower<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Tower").finish_non_exhaustive()
    }
}

/// A [`Transport`] as a tower service. It is what [`ClientBuilder::layer`](crate::ClientBuilder::layer) wraps.
#[derive(Clone)]
pub struct TransportService(Arc<dyn Transport>);

impl TransportService {
    /// Wraps a transport, such as [`HttpTransport`](super::HttpTransport).
    pub fn new(transport: impl Transport) -> Self {
        Self(Arc::new(transport))
    }
}

impl Service<Request> for TransportService {
    type Response = Response;
    type Error = TransportError;
    type Future = Sending<'static>;

    fn poll_ready(&mut self, _: &mut Context) -> Poll<Result<(), TransportError>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request) -> Sending<'static> {
        let transport = self.0.clone();
        Box::pin(async move { transport.send(request).await })
    }
}

impl fmt::Debug for TransportService {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("TransportService").finish_non_exhaustive()
    }
}
