// Cases that have parts: the samples of one prompt, and the turns of a conversation.

/** The case to open for a part. For a sampled conversation, that is its turn at fault. */
function caseAtFault(part) {
  if (!part.parts) return part;
  return caseAtFault(part.parts.find((each) => partStatus(each) === partStatus(part)) ?? part.parts[0]);
}

function partButton(part, label, isCurrent) {
  const properties = { onclick: () => openCase(caseAtFault(part)), ariaPressed: isCurrent, title: STATUS_NAMES[partStatus(part)] };
  return h(`button.sample.${partStatus(part)}`, properties, label);
}

/** A row of buttons for each group that holds `part`, the outermost first. */
function partButtons(part) {
  const { group } = part;
  if (!group) return [];
  const isTurns = group.by === "turns";
  const title = isTurns ? "Turns" : `${group.minPass} of ${group.parts.length} samples must pass`;
  const label = (each, position) => (isTurns ? `${each.turn ?? "whole"}` : `${position + 1}`);
  const buttons = group.parts.map((each, position) => partButton(each, label(each, position), each === part));
  return [...partButtons(group), h("p.notice.samples", title, buttons, "Together:", pill(partStatus(group)))];
}

/** Draws the messages before and after a judged turn. Each of the user's messages starts a turn. */
function conversationAround(item, text, blind) {
  const draw = (messages, path, firstTurn) => {
    let number = firstTurn - 1;
    return messages.map((message, position) => {
      const drawn = formatted(message, `${path}/${position}`, text.markdown);
      if (message.role !== "user") return drawn;
      number += 1;
      const turn = item.group.parts.find((each) => each.turn === number);
      const label = `Turn ${number}`;
      return [h("p.turn-title", turn && !blind ? partButton(turn, label, turn === item) : label), drawn];
    });
  };
  return { before: draw(text.state.input, "/input", 1), after: draw(text.later, "/later", item.turn + 1) };
}

/** Scrolls a conversation so that the judged reply is in sight, below the message that it answers. */
function scrollToJudgedTurn() {
  const reply = $("reply");
  if (!reply?.matches(".conversation")) return;
  const top = (element) => element.getBoundingClientRect().top - reply.getBoundingClientRect().top + reply.scrollTop;
  const title = [...reply.querySelectorAll(".before .turn-title")].at(-1);
  const output = reply.querySelector(".output");
  const wanted = reply.querySelector("mark.most") ?? output;
  reply.scrollTop = Math.max(title ? top(title) - 8 : 0, top(wanted) - reply.clientHeight / 2);
}
