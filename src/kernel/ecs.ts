// The calls with which every game reads and changes its world. They have bitECS's names and arguments,
// and work on its own tables. They are quicker because they leave out relations and observers.
export { addComponent, hasComponent, Not, query, removeComponent, removeEntity } from './tables.ts';
