import type { Mode } from "../../engine/index.ts";

export const en = {
  title: "Help",
  rules: {
    classic:
      "Each food gives 10 points and makes you longer. Fill the whole board to win. With No walls, you can leave by one edge and come in at the other.",
    digits:
      "There are always five numbers on the board. Eat one, and you grow by that much. Your length is your score.",
    sprint: "Each food gives 1 point. Every 10 points, you go faster.",
    blocks: "Each food gives 10 points. You choose the speed.",
    frogs: "The faster you go, the more a frog is worth: at speed 5, it gives 5 points.",
    rush: "Each food gives 10 points, adds its colour to your body and makes you faster.",
    maze: "Eat ten times to get to the next maze. Each is faster. Get through all ten to win.",
    matrix: "Each food gives 1 point. Grow to 39 lights to win.",
    daily: "The rocks, the speed and the food change every day. Everyone gets the same ones.",
    duel: "The last snake alive wins the round. If time runs out, the longest wins. Win three rounds to win the duel. After nine rounds, whoever has won most wins.",
    arena:
      "Have the highest score when time is up. Each food gives 10 points, and each snake that crashes into you gives 50. If you crash, you soon come back, and keep your score.",
    journey:
      "Do the stage’s task for one star. Its time and its feat win one more each. If you are stuck, skip it and come back later.",
    puzzle:
      "Eat every food, then put the head on the exit, which has a flag. The snake falls unless rock, food or a box is under some part of it, and it must not fall on spikes or into the water. It can push boxes. A solve earns a star, and the fewest moves a crown.",
    endless:
      "Eat pellets to grow. A head that touches another snake or the edge dies, and leaves large pellets. Your own body is harmless. Boost spends length. With a time limit everyone comes back, and the longest at the end wins. A gamepad steers by its stick, and boosts by A or a trigger.",
    quest:
      "Eat enough to finish. The quicker you are, the better your medal. Try as often as you like. Playing this or Rock Garden, or solving the day’s puzzle, keeps your streak going.",
  } satisfies Record<Mode, string>,
  commonRules: "Do not hit a wall, a rock or yourself. Boost makes you twice as fast.",
  multiplayerRules:
    "Do not hit a wall, a rock or any snake. When two heads meet, only the longer snake lives. A snake that crashes leaves food behind.",
  touch: "To turn, swipe anywhere or press the arrows.",
  multiplayerTouch: "To turn, swipe anywhere. Two players each swipe in their own half.",
  gamepad: "On a gamepad, A starts and pauses, X boosts, Y opens the menu and RB restarts a run.",
  puzzleGamepad: "On a gamepad, X undoes, RT redoes, RB restarts and LB asks for a hint.",
  multiplayerGamepad: "On a gamepad, A starts and pauses, and Y opens the menu.",
  startOrPause: "Start or pause",
  about: "About",
  aboutNote:
    "Tanchi takes its name from tānchīshé, the greedy snake. It is free software under the MIT licence. There is no account and no tracking: what it remembers stays in this browser.",
};
