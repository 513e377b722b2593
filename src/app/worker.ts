import { tasks } from "./tasks.js";
import { offer } from "./threads/protocol.js";

offer(tasks);
