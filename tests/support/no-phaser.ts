// Stands in for the parts of Phaser that the drawing helpers import, which throw outside a browser.
export default {};
