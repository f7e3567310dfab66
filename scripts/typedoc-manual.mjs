// Fits the pages of docs/, which are written to be read in the repository, to the built site.
import { Converter } from 'typedoc';

const EXAMPLE = /demo\/examples\/(?:scenes\/([\w-]+)\.ts|([\w-]+)\/[\w-]+\.ts)$/;

/** A link to an example's source goes to the gallery, which shows it running beside that source. */
const linkToGallery = (parts, pathToSite) =>
  parts.map((part) => {
    const [, scene, folder] = (part.kind === 'relative-link' && EXAMPLE.exec(part.text)) || [];
    const id = scene ?? folder;
    return id ? { kind: 'text', text: `${pathToSite}examples/index.html#${id}` } : part;
  });

export function load({ converter }) {
  converter.on(Converter.EVENT_CREATE_DOCUMENT, (_context, page) => {
    page.name = /^# (.*)/.exec(page.content[0].text)?.[1] ?? page.name;
    page.content = linkToGallery(page.content, '../../');
  });
  converter.on(Converter.EVENT_END, ({ project }) => {
    project.readme = linkToGallery(project.readme, '../');
  });
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const entry of project.children)
      entry.name = entry.name === 'index' ? project.name : `${project.name}/${entry.name}`;
  });
}
