import { cataloguesOf } from '../../../scripts/catalogues.js';

const textsIn = (language) =>
  cataloguesOf(language).flatMap(({ messages }) => Object.entries(messages).sort(([a], [b]) => a.localeCompare(b)));

const escape = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Gives, for a whole English message, a pattern that matches what it is in a language. */
export function translator(language) {
  if (language === 'en') return (text) => text;
  const [english, translated] = ['en', language].map(textsIn);
  return (text) => {
    const forms = english.flatMap(([, other], index) => (other === text ? escape(translated[index][1]) : []));
    if (forms.length === 0) throw new Error(`No message is “${text}”.`);
    return new RegExp(`^(${forms.join('|').replace(/\s/g, '\\s')})$`);
  };
}
