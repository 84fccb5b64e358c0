// Objectives, scores, teams, boss bars and titles. The client throws on most packets about what it does not have.
import { need, needWithin } from '../fault.js';
import { checkText, messageOf } from '../text.js';

const [added, removed] = [0, 1];
const [styled, fixed] = [1, 2];
const [sidebar, lastSlot] = [1, 18];
const resetColor = 21;

function shown(component) {
  checkText(component);
  return messageOf(component).text;
}

function known(table, key, what) {
  need(table.has(key), `unknown ${what} ${key}`);
  return table.get(key);
}

function checkFormat({ number_format: format = 0, styling }) {
  needWithin(format, 0, fixed, 'a number format');
  if (format === fixed) checkText(styling);
  if (format === styled) {
    need(typeof styling === 'object' && !('text' in styling), 'a style is not a bare compound');
    checkText({ text: '', ...styling });
  }
}

function scores(view) {
  const objectives = new Map();
  const slots = new Map();
  const showSidebar = () => (view.sidebar = objectives.get(slots.get(sidebar)));

  return {
    scoreboard_objective({ name, action, displayText, type, ...format }) {
      if (action === added) {
        need(!objectives.has(name), `a second objective ${name}`);
        objectives.set(name, { scores: {} });
      }
      const objective = known(objectives, name, 'objective');
      if (action === removed) {
        objectives.delete(name);
        for (const [slot, held] of slots) if (held === name) slots.delete(slot);
        showSidebar();
        return;
      }
      needWithin(type, 0, 1, 'a render type');
      checkFormat(format);
      objective.title = shown(displayText);
    },
    scoreboard_score({ itemName, scoreName, value, display_name: name, ...format }) {
      known(objectives, scoreName, 'objective').scores[itemName] = value;
      if (name !== undefined) checkText(name);
      checkFormat(format);
    },
    reset_score: (reset) => delete known(objectives, reset.objective_name, 'objective').scores[reset.entity_name],
    scoreboard_display_objective({ position, name }) {
      needWithin(position, 0, lastSlot, 'a display slot');
      if (name !== '') known(objectives, name, 'objective');
      slots.set(position, name);
      showSidebar();
    },
  };
}

function teams(view) {
  const leave = (team, holder) => (team.members = team.members.filter((member) => member !== holder));

  return {
    teams({ team: name, mode, players = [], ...looks }) {
      if (mode === 'add') {
        need(!view.teams.has(name), `a second team ${name}`);
        view.teams.set(name, { members: [] });
      }
      const team = known(view.teams, name, 'team');
      if (mode === 'remove') view.teams.delete(name);
      if (mode === 'add' || mode === 'change') {
        needWithin(looks.formatting, 0, resetColor, "a team's colour");
        [team.title, team.prefix, team.suffix] = [looks.name, looks.prefix, looks.suffix].map(shown);
      }
      for (const holder of players) {
        need(mode !== 'leave' || team.members.includes(holder), `${holder} leaves ${name}, but is not on it`);
        view.teams.forEach((any) => leave(any, holder));
        if (mode !== 'leave') team.members.push(holder);
      }
    },
  };
}

function bossBars(view) {
  return {
    boss_bar({ entityUUID: id, action, title, health, color = 0, dividers = 0 }) {
      if (action === added) view.bossBars.set(id, {});
      const bar = known(view.bossBars, id, 'boss bar');
      if (action === removed) view.bossBars.delete(id);
      if (title !== undefined) bar.title = shown(title);
      if (health !== undefined) bar.progress = health;
      needWithin(bar.progress, 0, 1, "a boss bar's progress");
      needWithin(color, 0, 6, "a boss bar's colour");
      needWithin(dividers, 0, 4, "a boss bar's style");
    },
  };
}

export const scoreboard = (view) => ({
  ...scores(view),
  ...teams(view),
  ...bossBars(view),
  set_title_text: ({ text }) => (view.title = shown(text)),
  set_title_subtitle: ({ text }) => checkText(text),
  clear_titles: () => (view.title = undefined),
});
