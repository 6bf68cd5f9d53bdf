//! The `Game` of `tanchi/engine`. www/public/engine.d.ts documents it.

use super::canvas::Painter;
use super::field_canvas::FieldPainter;
use super::puzzles;
use super::renderer::Renderer;
use super::values::{self, Text};
use tanchi::js_error::{ErrorFields, to_js};
use tanchi::{Direction, Error, Events, Key, Mode, OptionError};
use tanchi_endless::{Game as Field, code::is_of_the_field};
use tanchi_puzzle::{Game as Puzzle, MOST_POSITIONS, code::is_of_a_puzzle};
use tanchi_render::{FieldScene, PuzzleScene, Style};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[expect(clippy::large_enum_variant, reason = "the binding boxes it")]
enum Kind {
    Grid(tanchi::Game, Renderer),
    Puzzle(Puzzle, PuzzleScene, Option<Painter>),
    Field(Field, FieldScene, FieldPainter),
}

#[wasm_bindgen]
pub struct Game(Kind);

impl From<tanchi::Game> for Game {
    fn from(game: tanchi::Game) -> Self {
        let renderer = Renderer::new(Style::usual_for(game.mode()));
        Self(Kind::Grid(game, renderer))
    }
}

impl From<Puzzle> for Game {
    fn from(game: Puzzle) -> Self {
        Self(Kind::Puzzle(game, PuzzleScene::new(Style::usual_for(Mode::Puzzle)), None))
    }
}

impl From<Field> for Game {
    fn from(game: Field) -> Self {
        let scene = FieldScene::new(Style::usual_for(Mode::Endless));
        Self(Kind::Field(game, scene, FieldPainter::default()))
    }
}

fn refusal(option: &str, message: &str) -> JsValue {
    ErrorFields::bad_option(option, "value").into_error(message)
}

fn turn(game: &mut Puzzle, scene: &mut PuzzleScene, way: Direction) -> bool {
    !game.is_watched() && scene.play(game, way, &mut |_, _| {})
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
    ) -> Result<Game, JsValue> {
        let options = values::options(options)?.on(values::today());
        Ok(match options.mode {
            Mode::Puzzle => Puzzle::new(&options)?.into(),
            Mode::Endless => Field::new(&options)?.into(),
            _ => tanchi::Game::new(&options)?.into(),
        })
    }

    pub fn load(code: &Text) -> Result<Game, JsValue> {
        let code = &values::code(code);
        Ok(if is_of_a_puzzle(code) {
            Puzzle::load(code)?.into()
        } else if is_of_the_field(code) {
            Field::load(code)?.into()
        } else {
            tanchi::Game::load(code)?.into()
        })
    }

    pub fn watch(code: &Text) -> Result<Game, JsValue> {
        let code = &values::code(code);
        Ok(if is_of_a_puzzle(code) {
            Puzzle::watch(code)?.into()
        } else if is_of_the_field(code) {
            // A snapshot has no start to go back to.
            Field::load(code)?.into()
        } else {
            tanchi::Game::watch(code)?.into()
        })
    }

    pub fn save(&self) -> Result<String, Error> {
        match &self.0 {
            Kind::Grid(game, _) => game.save(),
            Kind::Puzzle(game, ..) => game.save(),
            Kind::Field(game, ..) => game.save(),
        }
    }

    pub fn keypress(&mut self, code: &Text) -> bool {
        let Some(code) = values::word(code) else { return false };
        match &mut self.0 {
            Kind::Grid(game, _) => game.keypress(&code),
            Kind::Field(game, ..) => Key::from_code(&code).is_some_and(|key| game.press(key)),
            Kind::Puzzle(game, scene, _) => match Key::from_code(&code) {
                Some(Key::Turn(way)) => turn(game, scene, way),
                key => {
                    scene.cut();
                    key.is_some_and(|key| game.press(key))
                }
            },
        }
    }

    pub fn turn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seat: &JsValue,
    ) -> Result<bool, JsValue> {
        let (way, seat) = (values::direction(direction)?, values::seat(seat));
        match &mut self.0 {
            Kind::Grid(game, _) => Ok(game.turn(way, seat)?),
            Kind::Puzzle(game, scene, _) if seat == 0 => Ok(turn(game, scene, way)),
            Kind::Field(game, ..) if seat == 0 => Ok(game.turn(way)),
            _ => Err(Error::from(OptionError::NoSuchPlayer(1)).into()),
        }
    }

    pub fn steer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] angle: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] boost: &JsValue,
    ) -> Result<(), JsValue> {
        let Kind::Field(game, ..) = &mut self.0 else {
            return Err(refusal(
                "mode",
                &format!("steer is for mode endless, not {}", self.mode()),
            ));
        };
        match angle.as_f64().is_some_and(|angle| game.steer(angle, boost.is_truthy())) {
            true => Ok(()),
            false => Err(refusal("angle", "the angle must be a finite number of radians")),
        }
    }

    fn mode(&self) -> Mode {
        match &self.0 {
            Kind::Grid(game, _) => game.mode(),
            Kind::Puzzle(..) => Mode::Puzzle,
            Kind::Field(..) => Mode::Endless,
        }
    }

    pub fn undo(&mut self) -> bool {
        let Kind::Puzzle(game, scene, _) = &mut self.0 else { return false };
        scene.cut();
        game.undo()
    }

    #[wasm_bindgen(unchecked_return_type = "Direction[] | null")]
    pub fn solve(&self) -> Result<JsValue, JsValue> {
        match &self.0 {
            Kind::Grid(..) | Kind::Field(..) => {
                Err(refusal("mode", &format!("solve is for mode puzzle, not {}", self.mode())))
            }
            Kind::Puzzle(game, ..) => game.solve().map(|moves| to_js(&moves)).map_err(|error| {
                let (error, message) = (
                    JsValue::from(error),
                    format!("the solver gave up after {MOST_POSITIONS} positions"),
                );
                error.unchecked_ref::<js_sys::Error>().set_message(&message);
                error
            }),
        }
    }

    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Game {
        match &self.0 {
            Kind::Grid(game, _) => game.clone().into(),
            Kind::Puzzle(game, ..) => game.clone().into(),
            Kind::Field(game, ..) => game.clone().into(),
        }
    }

    /// Not published. The command that plays bots needs it.
    #[wasm_bindgen(js_name = markAssisted)]
    pub fn mark_assisted(&mut self) {
        match &mut self.0 {
            Kind::Grid(game, _) => game.mark_assisted(),
            Kind::Field(game, ..) => game.mark_assisted(),
            Kind::Puzzle(..) => {}
        }
    }

    #[wasm_bindgen(js_name = setAutopilot)]
    pub fn set_autopilot(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: &JsValue,
    ) {
        match &mut self.0 {
            Kind::Grid(game, _) => game.set_autopilot(on.is_truthy()),
            Kind::Field(game, ..) => game.set_autopilot(on.is_truthy()),
            Kind::Puzzle(..) => {}
        }
    }

    pub fn tick(&mut self, ms: f64) -> u8 {
        match &mut self.0 {
            Kind::Grid(game, Renderer { scene, .. }) => {
                game.tick_with(ms, false, &mut |world| scene.witness(&world.events, world.steps))
            }
            Kind::Puzzle(game, ..) => game.tick(ms),
            Kind::Field(game, ..) => game.tick(ms),
        }
        .bits()
    }

    pub fn step(&mut self) -> u8 {
        match &mut self.0 {
            Kind::Grid(game, renderer) => {
                let events = game.step();
                if events != Events::NONE {
                    renderer.scene.witness(&game.world.events, game.steps());
                }
                events.bits()
            }
            Kind::Puzzle(game, ..) => game.step().bits(),
            Kind::Field(game, ..) => game.step().bits(),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        match &self.0 {
            Kind::Grid(game, _) => to_js(&game.state()),
            Kind::Puzzle(game, ..) => to_js(&game.state()),
            Kind::Field(game, ..) => to_js(&game.state()),
        }
    }

    pub fn draw(
        &mut self,
        #[wasm_bindgen(
            unchecked_param_type = "CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D"
        )]
        context: &CanvasRenderingContext2d,
        now_ms: Option<f64>,
    ) -> Result<bool, JsValue> {
        match &mut self.0 {
            Kind::Grid(game, renderer) => renderer.draw(game, None, context, now_ms),
            Kind::Field(game, scene, painter) => painter.draw(scene, game, context, now_ms),
            Kind::Puzzle(game, scene, painter) => {
                if now_ms.is_none() {
                    scene.cut();
                }
                puzzles::draw(scene, painter, game, context, now_ms)
            }
        }
    }
}
