import type { Extension } from '../../extension.js';
import { Drafts } from './drafts.js';
import { PreviewController } from './preview.controller.js';
import { Previews } from './previews.js';

export const httpPreview: Extension = {
  controllers: [PreviewController],
  providers: [Drafts, Previews],
};
