// A class's files make many of the same calls, and each file repeats its calls several times over.
// A fresh load always answers in the same way, so the answers at the start of a session are kept.
import type { Answer } from '../sandbox/protocol';
import { isStop } from '../sandbox/remote/message';
import type { Implementation, Request } from './implementation';

/** Answers are kept for so many messages of a session, and all are forgotten at this size. */
const MAX_CACHED = { messages: 12, characters: 1_000_000 };
/** An entry takes about this much beyond its message. */
const ENTRY_CHARACTERS = 200;

interface Known {
  answer?: Answer;
  depth: number;
  next?: Map<string, Known>;
}

export function withCachedAnswers(implementation: Implementation): Implementation {
  let [start, characters]: [Known, number] = [{ depth: 0 }, 0];

  function after(known: Known, message: string): Known {
    if (known.depth >= MAX_CACHED.messages) return { depth: known.depth };
    const next = (known.next ??= new Map());
    if (!next.has(message)) {
      next.set(message, { depth: known.depth + 1 });
      characters += message.length + ENTRY_CHARACTERS;
    }
    return next.get(message)!;
  }

  return (limits) => {
    const responder = implementation(limits);
    const places = new Map<number, Known>();
    const advance = ({ session, message }: Request): Known => {
      if (characters > MAX_CACHED.characters) [start, characters] = [{ depth: 0 }, 0];
      return places.set(session, after(places.get(session) ?? start, message)).get(session)!;
    };
    return {
      catchUp(requests) {
        requests.forEach(advance);
        responder.catchUp(requests);
      },
      answer(requests) {
        // Once a session has to be asked, it is asked all that follows too.
        const asking = new Set<number>();
        const steps = requests.map((request) => {
          const known = advance(request);
          if (!known.answer || (known.answer.steps ?? 0) > limits.steps)
            asking.add(request.session);
          return { request, known, isNew: asking.has(request.session) };
        });
        const asked = steps.filter(({ isNew }) => isNew).map(({ request }) => request);
        responder.catchUp(steps.filter(({ isNew }) => !isNew).map(({ request }) => request));
        const given = (asked.length > 0 ? responder.answer(asked) : []).reverse();
        const answers: Answer[] = [];
        for (const { known, isNew } of steps) {
          const answer = isNew ? given.pop()! : known.answer!;
          answers.push(answer);
          if (isStop(answer.message)) break;
          if (isNew) characters += answer.message.length;
          known.answer = answer;
        }
        return answers;
      },
    };
  };
}
