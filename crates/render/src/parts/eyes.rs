//! A pair of eyes in each mood, for every look that has room for them.

use crate::figure::{Face, Mood};
use crate::shapes::{Color, Point, Sketch, Stroke, around, rgb};

const PUPIL: Color = rgb(0x1b1b22);
/// Below this radius in pixels, an eye has no room for a glint or a spiral.
const FINE_PIXELS: f32 = 5.0;

// These are in hundredths of the eye's radius, with x towards the snout.
const CROSS: &[Stroke] = &[([-45, -45, 20, 45, 45, 20], 0), ([-45, 45, 20, 45, -45, 20], 0)];
const SHUT: &[Stroke] = &[
    ([-5, -72, 13, 28, -30, 17], 0),
    ([28, -30, 17, 28, 30, 17], 0),
    ([28, 30, 17, -5, 72, 13], 0),
];
const SWEAT: &[Stroke] = &[([0, -95, 6, 0, 0, 52], 0), ([-16, 2, 14, -14, -12, 10], 1)];

/// Two eyes of `radius`, `spread` to either side of `centre`, in a head of colour `lid`.
pub fn draw(sketch: &mut Sketch, face: &Face, centre: Point, spread: f32, radius: f32, lid: Color) {
    let (forward, across) = (face.forward, face.forward.across());
    let eyes = [-1.0, 1.0].map(|side: f32| (side, centre + across * (side * spread)));
    let is_fine = radius * sketch.layout.cell >= FINE_PIXELS;
    let line = if lid.is_dark() { Color::WHITE } else { PUPIL };
    if let Mood::Blinking | Mood::Happy = face.mood {
        let bow = if face.mood == Mood::Happy { -radius } else { radius };
        for (_, eye) in eyes {
            sketch.picture(eye, forward * bow, SHUT, &[line]);
        }
        return;
    }
    if !lid.is_dark() {
        eyes.iter().for_each(|&(_, eye)| sketch.disc(eye, radius * 1.12, lid.darker(45)));
    }
    eyes.iter().for_each(|&(_, eye)| sketch.disc(eye, radius, Color::WHITE));
    match face.mood {
        Mood::Dazed | Mood::Dizzy if is_fine => {
            eyes.iter()
                .for_each(|&(side, eye)| spiral(sketch, eye, radius, face.spin + side / 4.0));
        }
        Mood::Dazed | Mood::Dizzy => {
            eyes.iter()
                .for_each(|&(_, eye)| sketch.picture(eye, forward * radius, CROSS, &[PUPIL]));
        }
        Mood::Worried => {
            for (side, eye) in eyes {
                sketch.disc(eye + face.gaze * (radius * 0.4), radius * 0.36, PUPIL);
                let inner = eye - (forward * 1.5 + across * (side * 0.75)) * radius;
                let outer = eye - (forward * 0.7 - across * (side * 0.95)) * radius;
                sketch.limb(inner, radius * 0.24, outer, radius * 0.16, line);
            }
            let drop = centre + across * (spread + radius * 1.7) - forward * (radius * 1.9);
            let upright = around(0.0) * (radius * 1.1);
            sketch.silhouette(drop, upright, &SWEAT[..1], radius * 0.14, rgb(0x1d6fb8));
            sketch.picture(drop, upright, SWEAT, &[rgb(0x8fd8ff), Color::WHITE]);
        }
        _ => {
            let pupils = eyes.map(|(_, eye)| eye + face.gaze * (radius * 0.34));
            let pupil = radius * (0.6 + 0.08 * face.gape);
            pupils.iter().for_each(|&at| sketch.disc(at, pupil, PUPIL));
            for &at in pupils.iter().filter(|_| is_fine) {
                sketch.disc(at + around(0.625) * (pupil * 0.45), pupil * 0.32, Color::WHITE);
            }
        }
    }
}

fn spiral(sketch: &mut Sketch, centre: Point, radius: f32, spin: f32) {
    let at = |step: u8| {
        let share = f32::from(step) / 16.0;
        centre + around(spin + share * 1.75) * (radius * 0.76 * share)
    };
    for step in 0..16 {
        sketch.limb(at(step), radius * 0.115, at(step + 1), radius * 0.115, PUPIL);
    }
}
