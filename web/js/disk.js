// A browser loads no module from a disk, so there index.html says what to open instead.

if (location.protocol === 'file:') document.documentElement.classList.add('on-disk');
