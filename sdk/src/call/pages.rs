//! Walks a list across its pages.

use std::collections::HashSet;

use futures_util::stream::{self, TryStreamExt};

use super::{Call, Items, Mode, Plan, Reply, finish};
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
    cursors: HashSet<String>,
    /// The last page did not say whether there is more. A server without pages will refuse the cursor or ignore it.
    is_guessing: bool,
    empty_pages: usize,
}

/// What a page turned out to be.
enum Turned {
    More,
    Last,
    /// The page before, once more.
    Repeat,
}

impl Walk {
    fn new(plan: Box<Plan>) -> Self {
        let intent = &plan.intent;
        let first =
            intent.operation.facts.cursor.and_then(|(parameter, _)| intent.query.get(parameter)?.as_str());
        let cursors = first.map(str::to_owned).into_iter().collect();
        Self { cursors, plan, is_guessing: false, empty_pages: 0 }
    }

    /// Points the plan at the page after this one.
    fn advance(&mut self, page: View) -> Result<Turned> {
        let operation = self.plan.intent.operation;
        let Some((parameter, field)) = operation.facts.cursor else { return Ok(Turned::Last) };
        let broken = |why: String| Err(Error::unexpected(format!("`{}` {why}", operation.name())));
        let ids = || page.get("data").elements().filter_map(|item| item.get("id").text());
        if self.is_guessing && ids().any(|id| self.cursors.contains(id)) {
            return Ok(Turned::Repeat);
        }

        let has_more = if let View::Bool(has_more) = page.get("has_more") { Some(has_more) } else { None };
        let is_empty = page.get("data").elements().next().is_none();
        let last_id = || ids().last().filter(|_| field == "last_id");
        let cursor = match (has_more, page.get(field).text().filter(|it| !it.is_empty()).or_else(last_id)) {
            (Some(false), _) | (None, None) => return Ok(Turned::Last),
            (None, _) | (_, None) if is_empty => return Ok(Turned::Last),
            (_, None) => return broken("says that there is more, but gives no cursor".to_owned()),
            (_, Some(cursor)) => cursor,
        };
        self.empty_pages = if is_empty { self.empty_pages + 1 } else { 0 };
        if self.empty_pages == MOST_EMPTY_PAGES {
            return broken(format!("says that there is more after {MOST_EMPTY_PAGES} empty pages"));
        }
        if !self.cursors.insert(cursor.to_owned()) {
            return match has_more {
                None if self.is_guessing => Ok(Turned::Repeat),
                None => Ok(Turned::Last),
                _ => broken(format!("has a cursor that does not advance: `{cursor}` came again")),
            };
        }
        self.is_guessing = has_more.is_none() && field == "last_id";
        self.plan.intent.query.insert(parameter.to_owned(), cursor.into());
        Ok(Turned::More)
    }
}
