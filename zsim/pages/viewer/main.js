const game = unpool(JSON.parse(byId("rows").textContent));
const steps = placeSteps(game.steps);
const board = game.geometry && new Board(game.geometry, steps);
const controls = new Controls(steps, show);
const showInLog = makeLog(steps, (index) => controls.jump(index));

function show(index) {
  const [step, previous] = [steps[index], steps[index - 1]];
  showNow(step);
  showGoals(game.goals, step.position.goals_met);
  showSheets(step, previous, game.geometry?.zones);
  board?.show(step, previous);
  showInLog(index);
}

controls.followAddress();
