//! The one runtime behind every blocking client's sockets and timers.
//!
//! A thread that waits drives it, since handing each step to another thread doubles the cost of a call. Once none has
//! for a moment, a background thread does, so that sockets are answered and connections closed between calls.

use std::cell::Cell;
use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Notify;

/// The background thread stays away this long after a caller, which is longer than the gap between two tokens.
const GRACE: Duration = Duration::from_millis(50);
/// After so long a rest, a server may have closed a connection that still looks idle.
const LONG_REST: Duration = Duration::from_millis(1);

thread_local! {
    static IS_DRIVING: Cell<bool> = const { Cell::new(false) };
}

pub(super) struct Driver {
    runtime: Runtime,
    turns: Mutex<Turns>,
    changed: Condvar,
    relieved: Notify,
}

struct Turns {
    driving_callers: usize,
    /// The threads that wait inside a runtime or another call, and so cannot drive.
    parked_callers: usize,
    /// A caller has left work that is not to wait for [`GRACE`].
    is_handed_over: bool,
    last_left: Instant,
    background: Background,
}

#[derive(Clone, Copy, PartialEq)]
enum Background {
    Driving,
    /// It will look again by itself.
    Dozing,
    Asleep,
}

impl Driver {
    pub fn start() -> io::Result<Arc<Self>> {
        let turns = Turns {
            driving_callers: 0,
            parked_callers: 0,
            is_handed_over: false,
            last_left: Instant::now(),
            background: Background::Dozing,
        };
        let driver = Arc::new(Self {
            runtime: Builder::new_current_thread().enable_all().build()?,
            turns: Mutex::new(turns),
            changed: Condvar::new(),
            relieved: Notify::new(),
        });
        let own = driver.clone();
        std::thread::Builder::new().name("openai-dialects".to_owned()).spawn(move || {
            loop {
                own.wait_until_needed();
                own.drive(own.relieved.notified());
            }
        })?;
        Ok(driver)
    }

    pub fn handle(&self) -> &Handle {
        self.runtime.handle()
    }

    /// Drives it on this thread, which must not be inside a runtime.
    pub fn drive_until(&self, done: impl Future<Output = ()>) {
        let mut turns = self.turns();
        turns.driving_callers += 1;
        if turns.background == Background::Driving && turns.parked_callers == 0 {
            turns.background = Background::Dozing;
            self.relieved.notify_one();
        }
        drop(turns);

        self.drive(done);

        let mut turns = self.turns();
        turns.driving_callers -= 1;
        turns.last_left = Instant::now();
        if turns.background == Background::Asleep {
            self.changed.notify_one();
        }
    }

    /// Takes note of what has happened while nobody drove it.
    pub fn catch_up(&self) {
        let turns = self.turns();
        let is_behind = turns.background != Background::Driving && turns.last_left.elapsed() > LONG_REST;
        drop(turns);
        if is_behind {
            // The first pause looks at the sockets, and the second runs the tasks that this woke.
            self.drive_until(async {
                tokio::task::yield_now().await;
                tokio::task::yield_now().await;
            });
        }
    }

    /// Has the background thread drive it for as long as `wait` takes.
    pub fn drive_during(&self, wait: impl FnOnce()) {
        assert!(
            !IS_DRIVING.get(),
            "a blocking call in a task that a hook or tool has spawned would never end: use `spawn_blocking`"
        );
        let mut turns = self.turns();
        turns.parked_callers += 1;
        if turns.background != Background::Driving {
            self.changed.notify_one();
        }
        drop(turns);
        wait();
        self.turns().parked_callers -= 1;
    }

    /// Has the background thread drive it from now on, until a caller waits again.
    pub fn hand_over(&self) {
        let mut turns = self.turns();
        if turns.background != Background::Driving {
            turns.is_handed_over = true;
            self.changed.notify_one();
        }
    }

    fn drive(&self, done: impl Future<Output = ()>) {
        IS_DRIVING.set(true);
        self.runtime.block_on(done);
        IS_DRIVING.set(false);
    }

    fn wait_until_needed(&self) {
        let mut turns = self.turns();
        while turns.parked_callers == 0 && !turns.is_handed_over {
            turns = if let Some(rest) = GRACE.checked_sub(turns.last_left.elapsed()) {
                turns.background = Background::Dozing;
                self.changed.wait_timeout(turns, rest).unwrap_or_else(PoisonError::into_inner).0
            } else if turns.driving_callers > 0 {
                turns.background = Background::Asleep;
                self.changed.wait(turns).unwrap_or_else(PoisonError::into_inner)
            } else {
                break;
            };
        }
        turns.is_handed_over = false;
        turns.background = Background::Driving;
    }

    fn turns(&self) -> MutexGuard<'_, Turns> {
        self.turns.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
