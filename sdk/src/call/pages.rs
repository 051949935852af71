//! Walks a list across its pages.

use std::collections::HashSet;

use futures_util::stream::{self, TryStreamExt};
use serde_json::Value;

use super::{Call, Items, Mode, Plan, Reply, finish};
use crate::dialect::tables::Paging;
use crate::error::{Error, ErrorKind, Result};
use crate::model::{Model, View};

/// A filter can leave a few pages empty, but a list that gives this many in a row has no end.
const MOST_EMPTY_PAGES: usize = 100;

/// One page of a list.
pub trait Page: Model {
    /// What the list holds.
    type Item: Send + 'static;

    /// The items on this page.
    fn into_items(self) -> Vec<Self::Item>;
}

#[doc(hidden)]
#[macro_export]
macro_rules! __page {
    ($page:ident, $item:ty) => {
        impl $crate::Page for $page {
            type Item = $item;

            #[inline]
            fn into_items(self) -> Vec<$item> {
                self.data
            }
        }
    };
}

impl<L: Page, P, B, M: Mode> Call<Reply<L>, P, B, M> {
    /// Every item of the list, from this page on. A page is fetched when the one before has been used up.
    pub fn items(self) -> Items<'static, L::Item, M> {
        let pages = stream::try_unfold(Some(Walk::new(self.plan)), |walk| async move {
            let Some(mut walk) = walk else { return Ok(None) };
            let page = match finish::json::<L>(walk.plan.clone()).await {
                Err(error) if walk.is_guessing && error.kind() == ErrorKind::InvalidRequest => {
                    return Ok(None);
                }
                page => page?,
            };
            let rest = match walk.advance(page.value.view()).map_err(|error| error.with_reply(&page.info))? {
                Turned::Repeat => return Ok(None),
                Turned::Last => None,
                Turned::More => Some(walk),
            };
            let items = page.value.into_items().into_iter().map(Ok);
            Ok::<_, Error>(Some((stream::iter(items), rest)))
        });
        Items::new(pages.try_flatten())
    }
}

struct Walk {
    plan: Box<Plan>,
    paging: Paging,
    /// The cursors that were used and, while guessing, the id that ended each page.
    seen: HashSet<String>,
    /// The last page did not say whether there is more. A server without pages will refuse the next or repeat itself.
    is_guessing: bool,
    empty_pages: usize,
    items: usize,
}

/// What a page turned out to be.
enum Turned {
    More,
    Last,
    /// An earlier page, once more.
    Repeat,
}

impl Walk {
    fn new(plan: Box<Plan>) -> Self {
        let operation = plan.intent.operation;
        let of_backend = plan.core.destination.dialect.route(operation).and_then(|route| route.paging);
        let paging = of_backend.unwrap_or(operation.facts.paging);
        let first = match paging {
            Paging::Cursor { parameter, .. } => plan.intent.query.get(parameter).and_then(Value::as_str),
            _ => None,
        };
        let seen = first.map(str::to_owned).into_iter().collect();
        Self { plan, paging, seen, is_guessing: false, empty_pages: 0, items: 0 }
    }

    /// Points the plan at the page after this one.
    fn advance(&mut self, page: View) -> Result<Turned> {
        let ids = || page.get("data").elements().filter_map(|item| item.get("id").text());
        if self.is_guessing && ids().any(|id| self.seen.contains(id)) {
            return Ok(Turned::Repeat);
        }
        let has_more = match page.get("has_more") {
            View::Bool(has_more) | View::Json(&Value::Bool(has_more)) => Some(has_more),
            _ => None,
        };
        let count = page.get("data").elements().count();
        self.items += count;
        self.empty_pages = if count == 0 { self.empty_pages + 1 } else { 0 };
        if !has_more.unwrap_or(count > 0 && !self.plan.intent.operation.facts.often_whole) {
            return Ok(Turned::Last);
        }
        if self.empty_pages == MOST_EMPTY_PAGES {
            return Err(self.broken(format!("says that there is more after {MOST_EMPTY_PAGES} empty pages")));
        }
        match self.paging {
            Paging::None => Ok(Turned::Last),
            Paging::Cursor { parameter, field } => {
                let given = page.get(field).text().filter(|it| !it.is_empty());
                let Some(cursor) = given.or_else(|| ids().last().filter(|_| field == "last_id")) else {
                    return match has_more {
                        Some(_) if count > 0 => {
                            Err(self.broken("says that there is more, but gives no cursor".to_owned()))
                        }
                        _ => Ok(Turned::Last),
                    };
                };
                let turned = self.follow(parameter, cursor, has_more.is_some());
                self.is_guessing = has_more.is_none() && field == "last_id";
                turned
            }
            Paging::Numbered { parameter, first } => {
                let has_all = page.get("total").integer().is_some_and(|total| self.items as i64 >= total);
                let Some(last_id) = ids().last().filter(|_| !has_all) else { return Ok(Turned::Last) };
                let query = &mut self.plan.intent.query;
                let number = query.get(parameter).and_then(Value::as_u64).unwrap_or(first.into());
                query.insert(parameter.to_owned(), number.saturating_add(1).into());
                self.seen.insert(last_id.to_owned());
                self.is_guessing = true;
                Ok(Turned::More)
            }
        }
    }

    fn follow(&mut self, parameter: &str, cursor: &str, says_more: bool) -> Result<Turned> {
        if self.seen.insert(cursor.to_owned()) {
            self.plan.intent.query.insert(parameter.to_owned(), cursor.into());
            return Ok(Turned::More);
        }
        match (says_more, self.is_guessing) {
            (true, _) => {
                Err(self.broken(format!("has a cursor that does not advance: `{cursor}` came again")))
            }
            (false, true) => Ok(Turned::Repeat),
            (false, false) => Ok(Turned::Last),
        }
    }

    fn broken(&self, why: String) -> Error {
        Error::unexpected(format!("`{}` {why}", self.plan.intent.operation.name()))
    }
}
