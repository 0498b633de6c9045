/** Words that are looked up when they are shown, since the language can change while a module stays loaded. */
export type Message = () => string;
