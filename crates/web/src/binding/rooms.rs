//! A room as a match. `www/features/rooms/connection.ts` carries its messages.

use super::matches::Match;
use super::playable::{Playable, now};
use super::renderer::Renderer;
use super::values::{self, JsOptions};
use crate::rooms::RoomMatch;
use js_sys::Array;
use serde_wasm_bindgen::from_value;
use tanchi::js_error::to_js;
use tanchi::session::Command;
use tanchi::{Error, Options};
use tanchi_render::{Guise, Layout, Orientation, Point, Style};
use tanchi_room::Rules;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

pub struct InRoom(RoomMatch, Renderer);

impl Playable for InRoom {
    /// Nobody can pause, and all else is asked of the server.
    fn send(&mut self, command: Command, _: Option<usize>) {
        command.way().into_iter().for_each(|way| self.0.client.turn(way));
    }

    /// A room's time is the server's, whatever the frames have added up to.
    fn tick(&mut self, _: f64) -> bool {
        self.0.advance(now());
        !self.0.changes.is_empty()
    }

    fn take_changes(&mut self) -> JsValue {
        let changes = std::mem::take(&mut self.0.changes);
        for change in &changes {
            self.1.scene.witness(&change.events, change.status.game.steps);
        }
        to_js(&changes)
    }

    fn state(&self) -> JsValue {
        to_js(&self.0.client.game().state())
    }

    fn save(&self) -> Result<String, Error> {
        self.0.client.game().save()
    }

    fn options(&self) -> Options {
        self.0.client.game().options()
    }

    fn set_style(&mut self, style: Style) {
        self.1.scene.style = style;
    }

    fn fit_canvas(&self, room: (u32, u32)) -> Point {
        Layout::fit(self.0.client.game().world.board.grid, Orientation::Upright, room).trimmed()
    }

    fn draw(&mut self, context: &Context, now_ms: Option<f64>) -> Result<bool, JsValue> {
        for (guise, drift) in self.1.scene.guises.iter_mut().zip(self.0.client.drifts()) {
            guise.drift = drift;
        }
        self.1.draw(self.0.client.picture(), None, context, now_ms)
    }

    fn set_labels(&mut self, names: Vec<String>) {
        self.1.scene.labels.names = names;
        self.1.scene.forget();
    }

    fn in_room(&mut self) -> Option<&mut InRoom> {
        Some(self)
    }
}

/// But for the first, these do nothing outside a room.
#[wasm_bindgen]
impl Match {
    /// Until the server has sent a game, it shows one of these options.
    pub fn room(options: &JsOptions) -> Result<Match, JsValue> {
        let game = Rules::new(values::applicable_options(options)?)?.game(0, 0);
        let renderer = Renderer::new(Style::usual_for(game.mode()));
        Ok(Self(Box::new(InRoom(RoomMatch::new(game), renderer))))
    }

    #[wasm_bindgen(js_name = roomConnected)]
    pub fn room_connected(&mut self) {
        self.0.in_room().into_iter().for_each(|own| own.0.client.connected());
    }

    /// Takes a line from the server, and returns whether there are changes to take now.
    #[wasm_bindgen(js_name = roomReceive)]
    pub fn room_receive(&mut self, line: &values::Text) -> bool {
        self.0.in_room().is_some_and(|own| {
            own.0.receive(&values::code(line), now());
            !own.0.changes.is_empty()
        })
    }

    /// What is to be sent now, or nothing at all if the connection is dead.
    #[wasm_bindgen(js_name = roomMessages, unchecked_return_type = "string[] | null")]
    pub fn room_messages(&mut self) -> JsValue {
        let client = self.0.in_room().map(|own| &mut own.0.client);
        to_js(&client.filter(|own| !own.is_silent(now())).map(|own| own.take_messages(now())))
    }

    /// One for each seat.
    #[wasm_bindgen(js_name = roomSkins)]
    pub fn room_skins(&mut self, #[wasm_bindgen(unchecked_param_type = "string[]")] skins: &Array) {
        let guise = |skin| Some(Guise { skin: from_value(skin).ok()?, drift: Point::default() });
        if let Some(own) = self.0.in_room() {
            own.1.scene.guises = skins.iter().filter_map(guise).collect();
        }
    }
}
