// Writes each language's words in a few bundles. A catalogue goes in the bundle that is fetched with the chunk that
// holds it, which is read from the built chunks. So no message can be used before its words have come.
import { LANGUAGES } from './catalogues.js';
import { wordsFor } from './chunks.js';
import { allMessages, compileMessages, wordsIn } from './messages.js';

export const words = (build) => ({
  name: 'words',
  config: compileMessages,
  watchChange: (file) => (file.endsWith('.json') ? compileMessages() : undefined),

  // The development server has no chunks, so every bundle holds everything.
  configureServer(server) {
    server.middlewares.use((request, response, next) => {
      const language = /\/assets\/([\w-]+)\.\w+\.\w+\.json$/.exec(request.url)?.[1];
      return language ? response.end(JSON.stringify(wordsIn(language))) : next();
    });
  },

  generateBundle(_options, bundle) {
    if (this.environment.config.build.ssr) return;
    const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
    const chunkWith = (module) => chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
    const bundles = allMessages().map(({ module }) => wordsFor(chunkWith(module).name));
    for (const language of LANGUAGES) {
      const all = wordsIn(language);
      for (const name of new Set(bundles)) {
        const source = JSON.stringify(all.map((text, id) => (bundles[id] === name ? text : null)));
        this.emitFile({ type: 'asset', fileName: `assets/${language}.${name}.${build}.json`, source });
      }
    }
  },
});
