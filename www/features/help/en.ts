export const en = {
  commonRules: "Walls, rocks and your own body end the game. Boost doubles the speed.",
  multiplayerRules:
    "All snakes move at once. Walls, rocks and any snake’s body are fatal. When heads meet in one cell, only the longer snake lives. The dead leave food behind.",
  otherInputs:
    "On a touch screen, swipe anywhere or use the pad. On a gamepad, A starts and pauses, X boosts, Y opens the menu and RB restarts a run.",
  multiplayerInputs:
    "On a touch screen one player swipes anywhere, and two each swipe in their own half. On a gamepad, A starts and pauses and Y opens the menu.",
  startOrPause: "Start or pause",
  about: "About",
  aboutNote:
    "Tanchi takes its name from tānchīshé, the greedy snake. It is free software under the MIT licence, with no server, account or tracking: what it remembers stays in this browser.",
};
