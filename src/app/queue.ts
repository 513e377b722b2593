import { keyedLimiter } from "../model/keyed-limiter.js";

const LIMITS = { total: 12, each: 3, backlog: 1000 };

export interface QueuedJob {
  installation: number;
  /** Names the issue. Jobs with the same key never overlap. */
  key: string;
  run(): Promise<void>;
}

export interface Queue {
  /** Settles with the job. Throws at once when the installation's backlog is full. */
  add(job: QueuedJob): Promise<void>;
  /** Resolves when no job is left. */
  drain(): Promise<void>;
}

/** A job reads its issue afresh when it starts, so one that is still waiting serves all later deliveries too. */
export function createQueue(limits = LIMITS): Queue {
  const inTurn = keyedLimiter(limits);
  const latest = new Map<string, { started: boolean; done: Promise<void> }>();
  const backlogs = new Map<number, number>();

  function count(installation: number, change: number): void {
    const backlog = (backlogs.get(installation) ?? 0) + change;
    if (backlog > limits.backlog) throw new Error(`Installation ${installation} has ${limits.backlog} issues waiting.`);
    if (backlog === 0) backlogs.delete(installation);
    else backlogs.set(installation, backlog);
  }

  function add({ installation, key, run }: QueuedJob): Promise<void> {
    const previous = latest.get(key);
    if (previous && !previous.started) return previous.done;
    count(installation, 1);
    const start = () => {
      entry.started = true;
      return run();
    };
    const done = Promise.allSettled([previous?.done])
      .then(() => inTurn(installation, start))
      .finally(() => {
        count(installation, -1);
        if (latest.get(key) === entry) latest.delete(key);
      });
    const entry = { started: false, done };
    latest.set(key, entry);
    return done;
  }

  async function drain(): Promise<void> {
    while (latest.size > 0) await Promise.allSettled([...latest.values()].map(({ done }) => done));
  }

  return { add, drain };
}
