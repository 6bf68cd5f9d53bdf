//! The outlines of shapes. Limbs that follow on from each other have one between them, which a
//! browser fills faster than it fills the same limbs, each with its two round ends.

use super::{Point, Shape, point, smaller};

/// What an outline is drawn with.
pub trait Pen {
    fn move_to(&mut self, to: Point);
    fn line_to(&mut self, to: Point);
    fn curve_to(&mut self, via: Point, to: Point);
    /// A line to a circle, then clockwise round it between two unit vectors; all of it if they are one.
    fn arc(&mut self, centre: Point, radius: f32, from: Point, to: Point);
}

/// The cosine of the sharpest bend that one curve can round.
const SHARPEST_BEND: f32 = 0.6;
/// The sine of a bend so slight that it needs no rounding.
const SLIGHT_BEND: f32 = 0.1;
/// The sine of the most that a limb may narrow, and still share an outline.
const STEEPEST_SIDE: f32 = 0.5;

/// One side of a limb, clockwise: the circle that it ends on, and the way out from it.
struct Side {
    centre: Point,
    radius: f32,
    normal: Point,
    length: f32,
}

impl Side {
    /// It touches both circles, and so leans in towards the smaller.
    fn new((from, from_radius): (Point, f32), (centre, radius): (Point, f32)) -> Self {
        let length = (centre - from).length();
        let (along, slope) = ((centre - from) * (1.0 / length), (from_radius - radius) / length);
        let normal = along * slope - along.across() * (1.0 - slope * slope).sqrt();
        Self { centre, radius, normal, length }
    }

    fn at(&self, normal: Point) -> Point {
        self.centre + normal * self.radius
    }

    fn join(&self, pen: &mut dyn Pen, next: &Self) {
        let (sine, cosine) = (self.normal.across().dot(next.normal), self.normal.dot(next.normal));
        let corner = self.at((self.normal + next.normal) * (1.0 / (1.0 + cosine)));
        let (end, start) = (self.at(self.normal), self.at(next.normal));
        if sine > SLIGHT_BEND {
            pen.line_to(end);
            pen.curve_to(corner, start);
        } else if sine > -SLIGHT_BEND
            || (corner - end).length() * 2.0 < self.length.min(next.length)
        {
            pen.line_to(corner);
        } else {
            // The sides do not meet inside so tight a bend, and a short cut would leave a hole.
            [end, self.centre, start].into_iter().for_each(|to| pen.line_to(to));
        }
    }
}

/// One of its circles holds the other.
fn is_round(limb: &Shape) -> bool {
    (limb.b - limb.a).length() <= (limb.radius_a - limb.radius_b).abs() + 0.01
}

/// Its sides lean in so far that they would meet those of the next limb a long way off.
fn is_steep(limb: &Shape) -> bool {
    (limb.b - limb.a).length() * STEEPEST_SIDE <= (limb.radius_a - limb.radius_b).abs() + 0.01
}

fn continues(last: &Shape, next: &Shape) -> bool {
    (last.b, last.radius_b) == (next.a, next.radius_a)
        && !is_steep(last)
        && !is_steep(next)
        && (last.b - last.a).unit().dot((next.b - next.a).unit()) > SHARPEST_BEND
}

pub fn trace_limbs(pen: &mut dyn Pen, limbs: &[Shape]) {
    for chain in limbs.chunk_by(continues) {
        match chain {
            [limb] if is_round(limb) => {
                let is_a = limb.radius_a > limb.radius_b;
                let (at, radius) =
                    if is_a { (limb.a, limb.radius_a) } else { (limb.b, limb.radius_b) };
                pen.move_to(at + point(radius, 0.0));
                pen.arc(at, radius, point(1.0, 0.0), point(1.0, 0.0));
            }
            _ => trace_chain(pen, chain),
        }
    }
}

fn trace_chain(pen: &mut dyn Pen, chain: &[Shape]) {
    let ends = |limb: &Shape| ((limb.a, limb.radius_a), (limb.b, limb.radius_b));
    let out = chain.iter().map(ends).map(|(a, b)| Side::new(a, b));
    let back = chain.iter().rev().map(ends).map(|(a, b)| Side::new(b, a));
    let sides: Vec<Side> = out.chain(back).collect();
    let start = chain[0].a + sides[0].normal * chain[0].radius_a;
    pen.move_to(start);
    for (index, side) in sides.iter().enumerate() {
        let next = &sides[(index + 1) % sides.len()];
        if (index + 1) % chain.len() == 0 {
            pen.arc(side.centre, side.radius, side.normal, next.normal)
        } else {
            side.join(pen, next)
        }
    }
}

pub fn trace_rect(pen: &mut dyn Pen, &Shape { a, b, radius_a, .. }: &Shape) {
    let radius = smaller(radius_a, smaller(b.x - a.x, b.y - a.y) / 2.0);
    let (near, far) = (a + point(radius, radius), b - point(radius, radius));
    let mut outwards = point(0.0, -1.0);
    pen.move_to(near + outwards * radius);
    for centre in [point(far.x, near.y), far, point(near.x, far.y), near] {
        if radius > 0.0 {
            pen.arc(centre, radius, outwards, outwards.across());
        } else {
            pen.line_to(centre);
        }
        outwards = outwards.across();
    }
}
