// Plain ES5, so that it runs where the app's script does not even parse.
(function () {
  function refuse() {
    document.getElementById('app').style.display = 'none';
    document.getElementById('too-old').hidden = false;
  }
  if (![].toSorted || !CSS.supports('(width: 1cqw) and selector(:has(a))')) refuse();
  addEventListener('error', function (event) {
    if (event.error instanceof SyntaxError && !document.getElementById('app').firstChild) refuse();
  });
})();
