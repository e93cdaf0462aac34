"""From marks to paint. Panels list marks; one painter draws them on screen, in SVG and in PDF."""
