//! Walks a list across its pages.

use std::collections::HashSet;

use futures_util::stream::{self, TryStreamExt};

use crate::call::{Call, Items, Mode, Plan, Reply, finish};
use crate::error::{Error, Result};
use crate::model::{Model, View};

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
            let page = finish::json::<L>(walk.plan.clone()).await?;
            let more = walk.advance(page.value.view()).map_err(|error| error.with_reply(&page.info))?;
            Ok::<_, Error>(Some((
                stream::iter(page.value.into_items().into_iter().map(Ok)),
                more.then_some(walk),
            )))
        });
        Items::new(pages.try_flatten())
    }
}

struct Walk {
    plan: Box<Plan>,
    cursors: HashSet<String>,
}

impl Walk {
    fn new(plan: Box<Plan>) -> Self {
        let first = plan.operation.cursor.and_then(|(parameter, _)| plan.query.get(parameter)?.as_str());
        Self { cursors: first.map(str::to_owned).into_iter().collect(), plan }
    }

    /// Points the plan at the page after this one, and says whether there is one.
    fn advance(&mut self, page: View) -> Result<bool> {
        let Some((parameter, field)) = self.plan.operation.cursor else { return Ok(false) };
        let has_more = if let View::Bool(has_more) = page.get("has_more") { Some(has_more) } else { None };
        let last = page.get("data").elements().last();
        let last_id = last.and_then(|item| item.get("id").text()).filter(|_| field == "last_id");
        let cursor = page.get(field).text().filter(|it| !it.is_empty()).or(last_id);
        let name = self.plan.operation.name;
        match (has_more, cursor) {
            (Some(false), _) | (None, None) => Ok(false),
            (None, _) | (_, None) if last.is_none() => Ok(false),
            (_, None) => {
                Err(Error::unexpected(format!("`{name}` says that there is more, but gives no cursor")))
            }
            (_, Some(cursor)) if !self.cursors.insert(cursor.to_owned()) => Err(Error::unexpected(format!(
                "the cursor of `{name}` does not advance: `{cursor}` came again"
            ))),
            (_, Some(cursor)) => {
                self.plan.query.insert(parameter.to_owned(), cursor.into());
                Ok(true)
            }
        }
    }
}
