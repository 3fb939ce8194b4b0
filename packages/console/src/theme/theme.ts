import { createTheme } from '@mantine/core';

/** Colours and type are in theme.css. */
export const theme = createTheme({
  primaryColor: 'teal',
  components: {
    Alert: { defaultProps: { variant: 'light' } },
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600 } },
    Card: { defaultProps: { withBorder: true, padding: 'lg' } },
    // Locking the scroll injects a <style> element.
    Modal: { defaultProps: { lockScroll: false, centered: true } },
    Table: { defaultProps: { verticalSpacing: 'sm', horizontalSpacing: 'md' } },
    TableScrollContainer: { defaultProps: { type: 'native', tabIndex: 0 } },
  },
});
