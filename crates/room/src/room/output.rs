//! What a room asks of its server.

use crate::messages::Refusal;
use serde::Serialize;

pub type ConnectionId = u32;

/// Where a log is kept, its part must be stored before any message is sent. A step that a player has
/// been told of can then never be lost.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Output {
    /// The log begins anew with these entries.
    pub replaces_log: bool,
    pub log: Vec<String>,
    pub messages: Vec<(Vec<ConnectionId>, String)>,
    /// After the messages.
    pub closings: Vec<(ConnectionId, Refusal)>,
    /// With none, the room has expired.
    pub wake_at: Option<u64>,
}
