// Inlined in the page by scripts/page.js. Plain ES5, so that it runs where the app's script does not even parse.
(function (files, languages, build) {
  function refuse() {
    document.getElementById('app').style.display = 'none';
    document.getElementById('too-old').hidden = false;
  }
  if (![].toSorted || !CSS.supports('(width: 1cqw) and selector(:has(a))'))
    return addEventListener('DOMContentLoaded', refuse);
  addEventListener('error', function (event) {
    if (event.error instanceof SyntaxError && !document.getElementById('app').firstChild) refuse();
  });

  // Asks now for what the app will want first, so that it all comes side by side. A wrong guess only costs time.
  function preload(file) {
    var link = document.createElement('link');
    link.rel = { js: 'modulepreload', css: 'stylesheet', json: 'preload' }[file.split('.').pop()];
    if (link.rel === 'preload') link.as = 'fetch';
    link.crossOrigin = '';
    link.href = 'assets/' + file;
    document.head.appendChild(link);
  }
  var segments = location.hash.match(/\w+/g) || ['home'];
  var part =
    segments.find(function (segment) {
      return Object.hasOwn(files, segment);
    }) || 'later';
  var language =
    navigator.languages
      .map(function (tag) {
        return languages[tag.split('-')[0]];
      })
      .find(Boolean) || 'en';
  files[part].forEach(preload);
  preload(language + '.first.' + build + '.json');
  if (part !== 'home') preload(language + '.' + part + '.' + build + '.json');
})(FILES, LANGUAGES, BUILD);
