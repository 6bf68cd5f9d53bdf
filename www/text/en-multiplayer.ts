// Duels, arenas, rivals and bots.

import type { Direction } from "../public/engine";
import { count } from "./en-words.ts";

const rounds = (number: number) => count(number, "round");

export const enMultiplayer = {
  multiplayer: {
    /** By the engine's numbers, which also give each its temperament. */
    rivalNames: ["Riddle", "Biscuit", "Pepper", "Pip", "Sloe", "Pudding", "Blaze", "Willow"],
    temperaments: { greedy: "greedy", bold: "bold", wary: "wary", sly: "sly" },
    skills: ["Easy", "Fair", "Hard"],
    player: (number: number) => `Player ${number}`,
    thePlayer: "Player",
    aRival: "A rival",
    /** Within a sentence. */
    you: "you",
    about: (name: string, facts: string[]) => `${name}: ${facts.join(", ")}`,

    players: "Players",
    rivals: "Rivals",
    skill: "Skill",
    rivalsOf: (count: number, skill: string) =>
      `${count} ${skill.toLowerCase()} ${count === 1 ? "rival" : "rivals"}`,
    usual: "Usual",
    fittingBoard: "Fit the screen",
    seatsAndKeys: "Seats, keys and board",
    invitation: "Add a player to share this keyboard or screen with a friend.",
    sharing: "Choose a key to change it. To use a gamepad, press a button on it.",
    pad: (number: number) => `Gamepad ${number}`,
    noPad: "No gamepad",
    padFor: (name: string) => `${name}’s gamepad`,
    padLost: "A gamepad was unplugged.",
    swipes: "Swipe anywhere",
    ownHalf: "Swipe in your own half",
    swipeHere: "Swipe here",
    needsKeys: "Needs a keyboard or a gamepad",
    inputs:
      "On a touch screen one player swipes anywhere, and two each swipe in their own half. On a gamepad, A starts and pauses and Y opens the menu.",
    anyKey: "one of your keys",
    ownKeys: "Your own keys",
    enterArena: "Enter the arena",
    joinIn: "Join in",
    show: "The rivals are playing each other",

    round: "Round",
    roundOf: (round: number) => `Round ${round}`,
    place: "Place",
    standings: "Standings",
    roundsWon: (wins: number) => `${rounds(wins)} won`,
    survived: "Survived",
    ranInto: (name: string) => `Ran into ${name}`,
    lostHeadOn: (name: string) => `Met ${name} head on, and was shorter`,
    comingBack: "Back in a moment, at the golden mark",
    back: "Back in play",
    playsOut: "The rivals are finishing the round",
    youTakeRound: (round: number) => `You take round ${round}`,
    takesRound: (name: string, round: number) => `${name} takes round ${round}`,
    roundDrawn: (round: number) => `Nobody takes round ${round}`,
    nextRound: "Next round",
    youWin: "You win!",
    wins: (name: string) => `${name} wins`,
    drawn: "A draw",
    youCame: (place: number, of: number) =>
      `You came ${place}${["st", "nd", "rd"][place - 1] ?? "th"} of ${of}`,
    rematch: "Rematch",
    wonIn: (count: number) => `Won in ${rounds(count)}`,
    lostIn: (count: number) => `Lost in ${rounds(count)}`,
    drawnIn: (count: number) => `Drawn after ${rounds(count)}`,
    winsIn: (name: string, count: number) => `${name} won in ${rounds(count)}`,
    shared: (game: string, result: string) => `Tanchi ${game}: ${result}`,
    raceLine: "The same board and rivals",
    toBeat: "To beat",
    progress: {
      behind: (points: number) => `${points} to reach the score to beat`,
      level: "Level with the score to beat",
      ahead: (points: number) => `${points} past the score to beat`,
    },
    unranked: ["This game keeps no top five.", "An arena with one player does."],

    headOf: (name: string) => `${name}’s head`,
    neighbour: (place: string, way: Direction, isShorter: boolean) =>
      `${place}, going ${way}, ${isShorter ? "shorter than you" : "no shorter than you"}`,
    rules:
      "All snakes move at once. Walls, rocks and any snake’s body are fatal. When heads meet in one cell, only the longer snake lives. The dead leave food behind.",
  },
  bot: {
    name: "Bot",
    steering: "This page’s bot is steering",
    waiting: "This page’s bot is waiting",
    finished: "This page’s bot has finished",
    won: "The bot won",
    threw: (error: string) => `The bot failed, so the game is paused: ${error}`,
    nonsense: (answer: string) =>
      `The game is paused: the bot returned ${answer}, not up, right, down or left.`,
  },
};
